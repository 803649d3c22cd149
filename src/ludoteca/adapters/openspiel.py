"""Every game as an OpenSpiel game."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from ludoteca.adapters.extras import missing_extra

try:
    import numpy as np
    import pyspiel
except ModuleNotFoundError as error:
    raise missing_extra(__name__, "openspiel", error) from error

from ludoteca.adapters.episode import MAX_STEPS, Episode, checked_count
from ludoteca.adapters.tensors import Array, Encoder
from ludoteca.core.game import Game
from ludoteca.core.observation import Observer
from ludoteca.core.options import Choice, Number, Value
from ludoteca.core.state import CHANCE, OVER, State
from ludoteca.games import game_ids, load

__all__ = ["register"]

_PLAYERS = {CHANCE: int(pyspiel.PlayerId.CHANCE), OVER: int(pyspiel.PlayerId.TERMINAL)}
_LONGEST_DEAL = 100


def register() -> list[str]:
    """Offer every game to `pyspiel.load_game`, and return their names. It may be called again."""
    known = set(pyspiel.registered_names())
    for game_id in game_ids():
        if _name_of(game_id) not in known:
            game = load(game_id)
            # OpenSpiel lets go of its factories after Python has shut down. A function freed
            # then crashes the process; a class refers to itself, and so is not freed.
            factory = type(type(game).__name__, (SpielGame,), {"game_id": game_id})
            pyspiel.register_game(_type_of(game, game.observer()), factory)
    return [_name_of(game_id) for game_id in game_ids()]


def _name_of(game_id: str) -> str:
    return "ludoteca_" + game_id.replace("-", "_")


def _seat_counts(game: Game) -> list[int]:
    option = game.option("players") if "players" in game.options else None
    if isinstance(option, Number):
        return [option.lowest, option.highest]
    if isinstance(option, Choice):
        return [game.seats, *(count for count in option.choices if isinstance(count, int))]
    return [game.seats]


def _defaults(game: Game) -> dict[str, Value]:
    return {option.name: option.default for option in game.declared_options + game.study_options}


def _type_of(game: Game, observer: Observer) -> pyspiel.GameType:
    kind = pyspiel.GameType
    chance, information = kind.ChanceMode, kind.Information
    own = {"rules": "", "max_steps": MAX_STEPS, "layout": "flat"}
    own |= {"short_keys": False} if observer.recaller else {}
    return kind(
        short_name=_name_of(game.id),
        long_name=f"Ludoteca {game.rulebook.name}",
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=chance.EXPLICIT_STOCHASTIC if observer.has_chance else chance.DETERMINISTIC,
        information=(
            information.IMPERFECT_INFORMATION
            if game.has_secrets
            else information.PERFECT_INFORMATION
        ),
        utility=kind.Utility.ZERO_SUM if observer.is_zero_sum else kind.Utility.GENERAL_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=max(_seat_counts(game)),
        min_num_players=min(_seat_counts(game)),
        provides_information_state_string=True,
        provides_information_state_tensor=observer.recaller is not None,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={**_defaults(game), **own},
    )


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    game_id: ClassVar[str]

    def __init__(self, params: Mapping[str, Any]) -> None:
        options = dict(params)
        rules = options.pop("rules", "") or None
        self.max_steps = checked_count("max_steps", options.pop("max_steps", MAX_STEPS))
        self.layout = options.pop("layout", "flat")
        short_keys = options.pop("short_keys", False)
        # OpenSpiel fills in every default, and those must not undo the preset.
        defaults = _defaults(load(self.game_id))
        chosen = {name: value for name, value in options.items() if value != defaults.get(name)}
        self.game = game = load(self.game_id, rules, **chosen)
        self.encoder = Encoder(game, self.layout)
        self.observer = observer = self.encoder.observer
        # The long strings were released, but never for a game that is cut down for study.
        is_for_study = any(option.name in game.options for option in game.study_options)
        self.short_keys = observer.recaller is not None and (short_keys or is_for_study)
        info = pyspiel.GameInfo(
            num_distinct_actions=game.num_actions,
            # Chance's actions are numbered among the seats'.
            max_chance_outcomes=game.num_actions if observer.has_chance else 0,
            num_players=game.seats,
            min_utility=observer.return_range[0],
            max_utility=observer.return_range[1],
            utility_sum=0 if observer.is_zero_sum else None,
            max_game_length=self.max_steps,
        )
        # `chosen` keeps a deck's path: its text would not fit in a game string.
        settled = {**game.options, **chosen, "max_steps": self.max_steps}
        settled |= {"layout": self.layout} if self.layout != "flat" else {}
        settled |= {"short_keys": True} if short_keys else {}
        super().__init__(_type_of(game, observer), info, settled)

    def new_initial_state(self, position: str | None = None) -> SpielState:
        return SpielState(self, Episode(self.game.new_state(position), self.max_steps))

    def max_chance_nodes_in_history(self) -> int:
        return _LONGEST_DEAL * (self.max_steps + 1) if self.observer.has_chance else 0

    def make_py_observer(
        self, iig_obs_type: Any = None, params: Mapping[str, Any] | None = None
    ) -> SpielObserver:
        if isinstance(iig_obs_type, Mapping):  # With no type, C++ passes the parameters first.
            iig_obs_type, params = None, iig_obs_type
        if params:
            raise ValueError(f"observations take no parameters, but got {params}")
        return SpielObserver(self, iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False))

    def __reduce__(self) -> tuple[object, ...]:
        return _load_game, (self.game_id, self.get_parameters())


class SpielState(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel clones and serialises a state's attributes, so the episode is the only one."""

    def __init__(self, game: SpielGame, episode: Episode) -> None:
        super().__init__(game)
        self.episode = episode

    @property
    def game_state(self) -> State:
        """A copy of the whole state, secrets included, such as a bot needs."""
        return self.episode.state.copy()

    def current_player(self) -> int:
        player = self.episode.player
        return _PLAYERS.get(player, player)

    def is_terminal(self) -> bool:
        return self.episode.player == OVER

    def returns(self) -> list[float]:
        return self.episode.returns()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        state = self.episode.state
        actions = state.legal_actions() if state.player == CHANCE else []
        # The fractions of `state.chances()` would take most of a solver's time at these nodes.
        weights = [int(state.weight(action)) for action in actions]
        total = sum(weights)
        return [(action, weight / total) for action, weight in zip(actions, weights, strict=True)]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> SpielState:
        """For information-set search. The sample's `history()` starts afresh."""
        return SpielState(self.get_game(), self.episode.sample(player, int(sampler() * 2**53)))

    def _legal_actions(self, player: int) -> list[int]:
        return self.episode.state.legal_actions()

    def _apply_action(self, action: int) -> None:
        self.episode.play(action)

    def _action_to_string(self, player: int, action: int) -> str:
        return self.episode.state.action_name(action)

    def __str__(self) -> str:
        state = self.episode.state
        if state.game.has_secrets:
            # Algorithms tell states apart by this text, and a drawing shows no hidden card.
            return ", ".join(name for _, name in self.episode.moves)
        return str(state)

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()

    def __reduce__(self) -> tuple[object, ...]:
        return _load_state, (self.get_game(), self.serialize())


class SpielObserver:
    """OpenSpiel's observer protocol. A spectator has no tensor."""

    def __init__(self, game: SpielGame, kind: pyspiel.IIGObservationType) -> None:
        private = kind.private_info if game.game.has_secrets else None
        if not kind.public_info or private == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise ValueError("an observation is a seat's or a spectator's, with all that is public")
        self._recalls, self._short_keys = kind.perfect_recall, game.short_keys
        self._is_spectator = private == pyspiel.PrivateInfoType.NONE
        self.tensor: Array | None = None
        self.dict: dict[str, Array] = {}
        if not self._is_spectator and (game.observer.recaller or not self._recalls):
            self._encoder = Encoder(game.game, "information") if self._recalls else game.encoder
            whole = np.zeros(self._encoder.shape, np.float32)
            self.tensor = whole.reshape(-1)
            # OpenSpiel's networks are told of a shape only if there is one part.
            self.dict = {"planes": whole} if whole.ndim > 1 else self._encoder.split(whole)

    def set_from(self, state: SpielState, player: int) -> None:
        if self.tensor is not None:
            episode = state.episode
            self.tensor[:] = self._encoder.of_state(episode.state, player, episode.player).ravel()

    def string_from(self, state: SpielState, player: int) -> str:
        seat = None if self._is_spectator else player
        episode = state.episode
        if not self._recalls:
            return episode.observation(seat)
        return (
            episode.state.information_key(seat) if self._short_keys else episode.information(seat)
        )


def _load_game(game_id: str, params: dict[str, Value]) -> Any:
    register()  # The pickle may have come to a new process.
    return pyspiel.load_game(_name_of(game_id), params)


def _load_state(game: SpielGame, serialised: str) -> Any:
    return game.deserialize_state(serialised)
