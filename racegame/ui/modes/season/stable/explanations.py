"""What the trainer says about whatever is pointed at or in hand."""

from racegame.betting.money import dollars
from racegame.modes.season import terms
from racegame.modes.season.face_sums import sum_words
from racegame.modes.season.forge import FaceOffer, face_words
from racegame.modes.season.races import SeasonRaceCard
from racegame.modes.season.tack_room import FOR_ANY_DIE, LABELS, TackOffer
from racegame.modes.season.view import SeasonView
from racegame.sim.horse_race import FACES
from racegame.sim.mount import BAD, GOOD, IN_FORM_AT
from racegame.sim.tack import MOST_WORN, Piece
from racegame.ui.modes.season.stable.attention import Attention, Ware
from racegame.ui.modes.season.stable.outlook import Outlook, worn_on

UNCHANGED_CHANCES = "The chances below, for playing safe, do not change."


def explanation(view: SeasonView, attention: Attention, outlook: Outlook) -> str | None:
    """Return None if the player is attending to nothing."""
    if isinstance(attention.ware, FaceOffer):
        return _of_face_on_offer(view, attention.ware, attention, outlook)
    if isinstance(attention.ware, TackOffer):
        return _of_piece_on_offer(view, attention.ware, attention, outlook)
    if attention.slot is not None:
        return _of_slot(view, attention.slot)
    if attention.hook is not None:
        return _of_hook(view, worn_on(view, attention.hook))
    if attention.race is not None:
        return _of_race(view.races[attention.race])
    if attention.is_on_cup:
        twist = view.cup.twist.sentence or f"The Gold Cup is on day {terms.CUP_DAY}."
        return f"{twist} Click to see the field."
    if attention.is_on_form:
        return _of_form(view)
    return None


def _of_face_on_offer(view: SeasonView, offer: FaceOffer, attention: Attention, outlook: Outlook) -> str:
    if not attention.is_held:
        return f"This {offer.name} would replace one face of our die, all season.{_invitation(view, offer)}"
    can_pay = view.can_pay(offer.price_cents)
    if attention.slot is not None:
        if outlook.preview is None:
            return f"That face is a {offer.name} already."
        gives = sum_words(outlook.mount, attention.slot, outlook.is_soft)
        return f"{gives} Click to forge it here." if can_pay else gives
    if not can_pay:
        return "We cannot afford it, but point at a face of the die to see what it would do there."
    if view.suggests_slots:
        return "Now click the face that it should replace. I have outlined one that would do."
    return "Point at a face of the die to try it there, and click to forge it."


def _of_piece_on_offer(view: SeasonView, offer: TackOffer, attention: Attention, outlook: Outlook) -> str:
    is_swapping = attention.is_held and not view.has_free_hook
    if offer.piece in terms.RIDING_TACK and not is_swapping:
        cheapness = "" if offer.raises_costs else ", and raises no costs"
        return f"This helps when we take a risk{cheapness}. {UNCHANGED_CHANCES}"
    if not attention.is_held:
        return f"{_what_it_would_do(offer.piece, outlook)}{_invitation(view, offer)}"
    if not view.can_pay(offer.price_cents):
        if view.has_free_hook:
            return "We cannot afford it, but the chances below show what it would do."
        return "We cannot afford it, but point at a piece of ours to see what a swap would do."
    if view.has_free_hook:
        return f"Click an empty hook, under the die, to buy the {offer.name}."
    if old := worn_on(view, attention.hook):
        return f"Give up the {LABELS[old].name}, with no refund? “{LABELS[old].sentence}”"
    return f"We can wear only {MOST_WORN} pieces. Click the one to give up, or put the {offer.name} back."


def _invitation(view: SeasonView, ware: Ware) -> str:
    return " Click it to pick it up." if view.can_pay(ware.price_cents) else " Too dear, but click to try it."


def _what_it_would_do(piece: Piece, outlook: Outlook) -> str:
    if piece in FOR_ANY_DIE:
        return "This works with any die, for as long as we wear it."
    if piece == "gold_bit":
        return f"With what we would have left, this would give +{outlook.mount.gold_level} today."
    if outlook.lit:
        return "This would work on the faces that are lit, in every race."
    return "No face of ours would gain from this yet, but we could forge some that do."


def _of_slot(view: SeasonView, slot: int) -> str:
    kind = view.horse.faces[slot]
    name = terms.FACE_NAMES[kind]
    if kind in GOOD:
        verdict = f"{name} is a good face."
    elif kind in BAD:
        verdict = f"{name} is a bad face."
    else:
        verdict = f"{name} is neither good nor bad."
    return f"{verdict} In each turn one of these {FACES} comes up, and is added to our two dice."


def _of_hook(view: SeasonView, piece: Piece | None) -> str:
    if piece is None:
        return f"An empty hook. We can wear {MOST_WORN} pieces of tack, and the forge sells them."
    words = f"{LABELS[piece].name}: {LABELS[piece].sentence}"
    if piece in terms.RIDING_TACK:
        words += " The chances below are for playing safe, and leave it out."
    if piece == "gold_bit":
        words += f" With {dollars(view.purse_cents)}, it gives +{view.horse.gold_level}."
    return words


def _of_race(race: SeasonRaceCard) -> str:
    sentences = [f"We may bet up to {dollars(race.limit_cents)} here."]
    if race.grade == terms.CUP_RIVALS:
        sentences = [f"The top class. We may bet up to {dollars(race.limit_cents)}."]
    if race.has_bonus:
        sentences.append(f"Its prizes are up {terms.BONUS_PERCENT - 100}%.")
    if race.has_whisper:
        sentences.append("One rival is secretly faster: learn which, and a bet may beat the prizes.")
    else:
        sentences.append(race.twist.sentence or "The bookmaker knows nothing of what we buy today.")
    return " ".join(sentences)


def _of_form(view: SeasonView) -> str:
    name = terms.FACE_NAMES[view.trainer]
    better = face_words(view.trainer, is_in_form=True)
    words = f"With {IN_FORM_AT} {name} faces, all of them are in form, and give {better}."
    if view.cup.twist.stops_form:
        words += " That will not count in the Cup."
    return words
