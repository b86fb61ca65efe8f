"""The stud book, which has a page of character for each rival.

A rival's die, style and class change from season to season, so no page says how well or how it runs.
"""

PAGES = {
    "Golden Hour": (
        "She knows which side is her good side, and turns it to any camera. She was once late to the start "
        "because the light on the water trough was too lovely to leave."
    ),
    "Comet Tail": (
        "His tail takes two grooms and most of a morning. He believes that the crowd has come to see it, "
        "and thinks it kind of them to stay for the race."
    ),
    "Sure Thing": (
        "He was named by an owner who has since become much quieter at parties. He is certain of one thing "
        "only, which is that there is a mint in your other pocket."
    ),
    "Silver Spoon": (
        "She takes her oats from the left, and sends back any carrot that has not been peeled. Her dearest "
        "friend is a very dirty goat, and she will hear nothing against him."
    ),
    "Firecracker": (
        "She is startled by buckets, leaves and Thursdays. On the night of the village fireworks she slept "
        "right through, and was cross to have missed them."
    ),
    "Night Ferry": (
        "He crosses his paddock at midnight, waits a little, and crosses back. The stable cat rides both "
        "ways, and has never been asked for a fare."
    ),
    "Marmalade": (
        "She put her head through a kitchen window as a foal, and came out with a name. She is mostly "
        "sweet, a little bitter, and nobody knows how she gets so sticky."
    ),
    "Velvet Glove": (
        "She has the softest nose in racing, and uses it to pick pockets. Whatever she cannot eat is "
        "returned next morning, slightly damp."
    ),
    "Paper Moon": (
        "He was brought up by a travelling theatre, where he pulled the scenery. He still bows when anybody "
        "claps, so please wait until the jockey has got down."
    ),
    "Salt and Pepper": (
        "He was entered by mistake as two horses, and has been sent two dinners ever since. He feels that "
        "it would only embarrass everybody to mention it now."
    ),
    "Quiet Sunday": (
        "She likes a long lie-in and having the paper read to her. She has nothing against racing, but does "
        "wonder whether it needs all that shouting."
    ),
    "Tin Trumpet": (
        "He answers the bugle before every race, half a note flat. The bugler used to complain, but now "
        "they practise together on Wednesdays."
    ),
    "Toss a Coin": (
        "He once stood between two bales of hay from breakfast until dusk. He loves a racecourse, where "
        "somebody else has already decided which way to go."
    ),
    "Plain Jane": (
        "She wants no ribbons, no plaits and no fuss. Every foal in the yard goes to her in a thunderstorm, "
        "and so does the head groom."
    ),
    "Hedge Hopper": (
        "He has visited every garden in the parish without troubling a gate. Nobody has had the heart to "
        "tell him that these races have no jumps, and he sets off full of hope each time."
    ),
    "Slow Burn": (
        "He thinks things over. He was told a joke in the spring, and one night in October he woke the "
        "whole yard by getting it."
    ),
    "Ginger Snap": (
        "She has bitten three hats, a trombone and the mayor. Like the biscuit, she goes quite soft if "
        "there is a cup of tea about."
    ),
    "Dusty Road": (
        "He is brushed until he shines each morning, and has put it right by ten. One pat on his neck once "
        "held up a photograph for a quarter of an hour."
    ),
    "Hiccup": (
        "She has had hiccups since she was a foal, and has tried drinking from the far side of the bucket. "
        "Her jockey is often praised for rising so neatly in the saddle."
    ),
    "Second Breakfast": (
        "He understands racing to be a rather hurried way of getting to lunch. He has never been known to "
        "keep a garland for longer than it takes to chew."
    ),
    "Blue Monday": (
        "He sighs when it rains, and sighs when it stops. He is perfectly happy, but has noticed how many "
        "apples a long face brings in."
    ),
    "Two Left Feet": (
        "He has two left feet, as does every horse, and thinks it unfair to have been singled out. Both of "
        "them have stood on the farrier."
    ),
    "Daydreamer": (
        "She once followed a butterfly out of the parade ring and into a wedding. She is in all the "
        "photographs, and the couple send her a card every year."
    ),
    "Long Way Home": (
        "He lives a mile from the course, and has come back from it by way of the seaside. He is never "
        "lost. He just has a great many friends to look in on."
    ),
}
