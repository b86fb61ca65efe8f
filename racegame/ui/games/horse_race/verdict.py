"""What is worth saying of a finish, from the sight of the post to the result."""

from collections.abc import Collection

from racegame.sim.rules import Pick
from racegame.ui.games.horse_race.moment import Moment
from racegame.ui.games.horse_race.story import A_HEAD, Story

# Distances.
TIGHT = 1.5  # between the first two, as the post is seen
CLOSE_FINISH = 3.5  # the most by which a horse just wins, or just fails
EASY_WIN = 7.5
LATE_CHARGE = 5.5  # made up on the winner in the last turns

CHARGING_TURNS = 3  # counting the last
WRITTEN_OFF = 0.03  # a chance from which a win is a comeback


def at_the_post(story: Story) -> Moment:
    """Return what to say as the post comes into sight."""
    is_close = story.now.margin(story.now.leader) < TIGHT
    return Moment("post_close" if is_close else "post")


def victory(story: Story, winner: int, backed: Collection[Pick], was_photo: bool) -> Moment:
    """Return the call of the winner, which tells how the race was won."""
    if winner in backed:
        return Moment("yours_wins", winner)
    if charger := failed_charger(story, winner):
        return Moment("wins_from_charge", winner, other=charger)
    if was_photo:
        return Moment("wins_photo", winner)
    return Moment(_manner_of_victory(story, winner), winner)


def failed_charger(story: Story, winner: int) -> int | None:
    """Return the horse that came from furthest back to finish close behind the winner, if one did."""

    def made_up(lane: int) -> float:
        furthest_back = max(past.gap(winner, lane) for past in story.shown[-CHARGING_TURNS:])
        return furthest_back - story.now.gap(winner, lane)

    close = [lane for lane in story.lanes if lane != winner and story.now.gap(winner, lane) < CLOSE_FINISH]
    chargers = [lane for lane in close if made_up(lane) > LATE_CHARGE]
    return max(chargers, key=made_up, default=None)


def _manner_of_victory(story: Story, winner: int) -> str:
    margin = story.now.margin(winner)
    margin_before = story.shown[-1].margin(winner)
    if margin < A_HEAD:
        return "winner"
    if margin_before < 0 and margin < CLOSE_FINISH:
        return "wins_late"
    if story.lowest_chance(winner) < WRITTEN_OFF:
        return "wins_comeback"
    if all(past.margin(winner) >= 0 for past in story.shown):
        return "wins_all_the_way"
    if margin > EASY_WIN:
        return "wins_easily"
    if margin_before > 0 and margin < CLOSE_FINISH:
        return "wins_narrowly"
    return "winner"
