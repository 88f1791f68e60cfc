"""A client that sends whatever it is told to, over gRPC."""

import queue
from typing import Any

import grpc
from rig import PATIENCE_SECONDS, Server, messages


class Refused(Exception):
    """The server closed the stream. The text is the reason's name."""


class ModifiedClient:
    def __init__(self, server: Server, **join: Any) -> None:
        game = messages("game")
        self._requests: "queue.Queue[Any]" = queue.Queue()
        self._channel = grpc.insecure_channel(server.addresses["game"])
        play = self._channel.stream_stream(
            "/gasworks.v1.Game/Play", game.PlayRequest.SerializeToString,
            game.PlayResponse.FromString)
        self._responses = play(iter(self._requests.get, None), timeout=PATIENCE_SECONDS)
        self._requests.put(game.PlayRequest(join=join))
        self.ticks_late = 0
        self.view_age_ticks: int | None = None
        self.tick = 0
        self.entities: dict[int, dict[str, float]] = {}
        self.verdicts: list[str] = []
        self.target_verdicts: list[str] = []
        self.welcome = self._next().welcome
        self.read()

    def close(self) -> None:
        self._requests.put(None)
        self._channel.close()

    def _next(self) -> Any:
        response = next(self._responses)
        if response.HasField("close"):
            self.close()
            raise Refused(messages("game").CloseReason.Name(response.close.reason))
        return response

    def read(self) -> None:
        """One update, which it answers."""
        game = messages("game")
        update = self._next().update
        self.tick = update.tick
        for entity in update.entities:
            self.entities.setdefault(entity.id, {}).update(
                (self.welcome.content.attributes[each.attribute], each.value)
                for each in entity.attributes)
        self.verdicts += (game.ActivationResult.Name(each.result) for each in update.verdicts)
        self.target_verdicts += (game.TargetResult.Name(each.result)
                                 for each in update.target_verdicts)
        self.send()

    def send(self, *commands: Any, view_age_ticks: int | None = None, **frame: Any) -> None:
        age = self.view_age_ticks if view_age_ticks is None else view_age_ticks
        if age is not None:
            frame["view_time_us"] = (self.tick - age) * 1_000_000 // self.welcome.tick_rate
        self._requests.put(messages("game").PlayRequest(
            ack_tick=max(0, self.tick - self.ticks_late), input={"commands": commands, **frame}))

    def run(self, *commands: Any, **frame: Any) -> list[str]:
        """Sends one frame, and returns the verdicts on its activations."""
        self.verdicts.clear()
        self.send(*commands, **frame)
        while len(self.verdicts) < sum("activate" in command for command in commands):
            self.read()
        return [verdict.removeprefix("ACTIVATION_RESULT_") for verdict in self.verdicts]

    def activate(self, name: str, **fields: Any) -> Any:
        return {"activate": {"ability": list(self.welcome.content.abilities).index(name), **fields}}

    def cancel(self, name: str) -> Any:
        return {"cancel_ability": {"ability": list(self.welcome.content.abilities).index(name)}}

    def leave(self) -> None:
        self._requests.put(messages("game").PlayRequest(leave={}))
        try:
            while True:
                self._next()
        except Refused:
            pass
