// Tells a browser that is too old for the page so, in its own language. This file alone is plain ES5.

(function () {
  // All three came with Safari 15.4, and the last with Chrome 98.
  if (window.HTMLDialogElement && [].at && window.structuredClone) return;
  var notice = document.createElement("p");
  var request = new XMLHttpRequest();
  notice.id = "too-old";
  notice.className = "card";
  document.body.replaceChild(notice, document.getElementById("page"));
  request.onload = function () {
    var reply = JSON.parse(request.responseText);
    document.documentElement.lang = reply.language;
    notice.textContent = reply.words.tooOld;
  };
  request.open("GET", "words");
  request.send();
})();
