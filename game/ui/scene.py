"""A scene is a layer in a room: it takes actions, advances by ticks, draws, and ends with a result."""

from .layer import Layer, Result
from .room import Room


class Scene(Layer[Result]):
    def __init__(self, room: Room, focus: str | None = None) -> None:
        super().__init__(focus)
        self.room = room

    def finish(self, result: Result) -> None:
        self.room.stack.close(self, result)

    def play(self, sound: str) -> None:
        if not self.private:  # the room could count the steps
            self.room.sound.play(sound)
