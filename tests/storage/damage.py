"""Random damage to a JSON file."""

import json

JUNK = [
    None,
    True,
    -1,
    0,
    1,
    7,
    1.0,
    1e400,
    10**30,
    "",
    "K7",
    "noise",
    "\0\x1b\ud800",
    [],
    [[]],
    {},
    [1, 1],
    {"gate": 1},
]


def damaged(data, random):
    kind = random.randrange(6)
    if kind == 0:
        return data[: random.randrange(len(data))]
    if kind == 1:
        place = random.randrange(len(data))
        return data[:place] + bytes([random.randrange(256)]) + data[place + 1 :]
    values = json.loads(data)
    holder = values
    while True:
        key = random.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not isinstance(holder[key], dict | list) or not holder[key] or random.random() < 0.25:
            break
        holder = holder[key]
    if kind == 2:
        del holder[key]
    else:
        holder[key] = random.choice(JUNK)
    return json.dumps(values).encode()
