"""A thin client: joins, shoots at the nearest enemy, and stops when it sees the damage.

Usage: client.py [ADDRESS] [ABILITY]
"""

import cmath
import math
import queue
import sys

import grpc
from gasworks.v1 import game_pb2 as game

address = sys.argv[1] if len(sys.argv) > 1 else "127.0.0.1:7777"
ability = sys.argv[2] if len(sys.argv) > 2 else "RifleShot"

requests: "queue.Queue[game.PlayRequest]" = queue.Queue()
requests.put(game.PlayRequest(join=game.Join(display_name="Python")))
channel = grpc.insecure_channel(address)
play = channel.stream_stream("/gasworks.v1.Game/Play", game.PlayRequest.SerializeToString,
                             game.PlayResponse.FromString)
responses = play(iter(requests.get, None))

try:
    first = next(responses)
except grpc.RpcError as error:
    sys.exit(f"no game answers at {address}: {error.details()}")
if first.HasField("close"):
    sys.exit(f"refused: {first.close.message}")
me, content = first.welcome, first.welcome.content
if ability not in content.abilities:
    sys.exit(f"the pack has no ability {ability}; it has {', '.join(content.abilities)}")
print(f"joined match {me.match_id} as entity {me.entity}")

places: dict[int, complex] = {}  # X and Y of this pawn and of its enemies.
claims: dict[int, int] = {}  # The target of each prediction key.
next_shot = 0
for response in responses:
    if response.HasField("close"):
        sys.exit(0 if response.close.reason == game.CLOSE_REASON_LEFT else response.close.message)
    update = response.update
    for gone in update.removed_entities:
        places.pop(gone, None)
    for verdict in update.target_verdicts:
        print(f"shot {verdict.prediction_key}: {game.TargetResult.Name(verdict.result)}")
    hit = [claims[v.prediction_key] for v in update.target_verdicts
           if v.result == game.TARGET_RESULT_VALID]
    request = game.PlayRequest(ack_tick=update.tick)
    for entity in update.entities:
        if entity.appearance.kind == game.ENTITY_KIND_ACTOR:
            if entity.id == me.entity or me.team == 0 or entity.appearance.team != me.team:
                places[entity.id] = 0
        if entity.id in places:
            places[entity.id] += complex(entity.dx, entity.dy)
        for change in entity.attributes if entity.id in hit else []:
            name = content.attributes[change.attribute]
            print(f"entity {entity.id} now has {change.exact_value or change.value:g} {name}")
            request.leave.SetInParent()

    offsets = {id: place - places[me.entity] for id, place in places.items() if id != me.entity}
    if offsets and not request.HasField("leave") and update.tick >= next_shot:
        target = min(offsets, key=lambda id: abs(offsets[id]))
        request.input.aim.yaw = math.degrees(cmath.phase(offsets[target]))
        shot = request.input.commands.add().activate
        shot.ability, shot.prediction_key = list(content.abilities).index(ability), update.tick
        shot.target_data.hits.hits.add(entity=target)
        claims[update.tick], next_shot = target, update.tick + me.tick_rate
    requests.put(request)
