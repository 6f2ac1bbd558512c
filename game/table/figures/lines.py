"""What each animal may say. A line tells only what both players can see, and never judges a move."""

from game.core.language import N_
from game.core.match import BOT_LEVELS
from game.table.figures.reactions import Event

_DUCKLING = {
    Event.GREETING: [N_("Quack! Which way is the board?"), N_("Hello! I just hatched. Shall we play?")],
    Event.SCORED: [N_("Ooh! Did my number just go up?")],
    Event.CONCEDED: [N_("Wow! Your number got bigger!")],
    Event.THREATENS: [N_("Only one more? Me? Really?")],
    Event.THREATENED: [N_("You only need one more? Eep!")],
    Event.WON: [N_("I won? I won! How did I do that?"), N_("Quack! Wait till I tell Mum!")],
    Event.LOST: [N_("You won! My head is spinning."), N_("Sniff. Again, again!")],
    Event.DRAWN: [N_("A draw? Shall I fetch my crayons?")],
    Event.SHARED: [N_("We both won! Quack quack!")],
    Event.BOTH_LOST: [N_("We both lost? Let's go for a swim.")],
}
_HARE = {
    Event.GREETING: [N_("Ready? I was ready ages ago!"), N_("Hi, hello, let's hop to it!")],
    Event.SCORED: [N_("Hop! Up goes my score!")],
    Event.CONCEDED: [N_("You scored! I only blinked!")],
    Event.THREATENS: [N_("One more! I can see the finish!")],
    Event.THREATENED: [N_("You need just one? Wait for me!")],
    Event.WON: [N_("Quick as a flash! Again?"), N_("I won, and I didn't even nap!")],
    Event.LOST: [N_("You won! Do you know a tortoise?"), N_("Well run! Quick, another!")],
    Event.DRAWN: [N_("A dead heat! Again, quick!")],
    Event.SHARED: [N_("Over the line together! Hooray!")],
    Event.BOTH_LOST: [N_("Oops, we both tripped!")],
}
_PANDA = {
    Event.GREETING: [N_("Snack's done. I'll give it my all!"), N_("Big or small, I'll play them all!")],
    Event.SCORED: [N_("That one's for me. Crunch!")],
    Event.CONCEDED: [N_("You scored! I'm not giving up.")],
    Event.THREATENS: [N_("One to go. Steady, paws!")],
    Event.THREATENED: [N_("You need one more. I'm not scared!")],
    Event.WON: [N_("I did it! Bamboo for everyone!"), N_("Victory! Thanks for the tussle.")],
    Event.LOST: [N_("You won! I'll roll right back up."), N_("Well done! Have my best bamboo.")],
    Event.DRAWN: [N_("A draw. Let's split the bamboo.")],
    Event.SHARED: [N_("We both win! Bear hug!")],
    Event.BOTH_LOST: [N_("We both fell. Up we get!")],
}
_CAT = {
    Event.GREETING: [N_("I wonder how you play…"), N_("Ooh, little things to push about!")],
    Event.SCORED: [N_("So that's how I score. Purr.")],
    Event.CONCEDED: [N_("You scored! How interesting.")],
    Event.THREATENS: [N_("One more… my tail is twitching.")],
    Event.THREATENED: [N_("You need one more? My whiskers!")],
    Event.WON: [N_("Purrfect. What shall we try next?"), N_("I won! Now, where's that sunbeam?")],
    Event.LOST: [N_("You won! Will you show me how?"), N_("Well done. Lucky I have nine lives.")],
    Event.DRAWN: [N_("A draw? Now I'm even more curious.")],
    Event.SHARED: [N_("Two winners! Who knew?")],
    Event.BOTH_LOST: [N_("Nobody won? How curious.")],
}
_FOX = {
    Event.GREETING: [N_("A friendly game? But of course."), N_("Tricks? Me? Never.")],
    Event.SCORED: [N_("I'll just tuck that away.")],
    Event.CONCEDED: [N_("You scored. Are you part fox?")],
    Event.THREATENS: [N_("One more for me. Not that I count.")],
    Event.THREATENED: [N_("One more for you? How awkward.")],
    Event.WON: [N_("A pleasure. Do come again."), N_("Mine, I believe. Another?")],
    Event.LOST: [N_("Outfoxed! I tip my tail to you."), N_("Yours! Those grapes were sour anyway.")],
    Event.DRAWN: [N_("A draw. We are two of a kind.")],
    Event.SHARED: [N_("We both win. My favourite deal.")],
    Event.BOTH_LOST: [N_("Both lost? Let's tell no one.")],
}
_OWL = {
    Event.GREETING: [N_("Welcome. Let us both learn something."), N_("Hoo! A game is as good as a book.")],
    Event.SCORED: [N_("Little by little, the score grows.")],
    Event.CONCEDED: [N_("You have scored. Duly noted.")],
    Event.THREATENS: [N_("By my count, I need one more.")],
    Event.THREATENED: [N_("You need but one more. Hoo, dear.")],
    Event.WON: [N_("Mine today. Every game teaches."), N_("Thank you. That one goes in my book.")],
    Event.LOST: [N_("You win. Today I am the pupil."), N_("Well done! I must read further.")],
    Event.DRAWN: [N_("A draw. The scales are level.")],
    Event.SHARED: [N_("A win for two. How wise of us.")],
    Event.BOTH_LOST: [N_("We both lose. A lesson for two.")],
}
_TIGER = {
    Event.GREETING: [N_("Grr! Show me your claws!"), N_("A challenger! I like your courage.")],
    Event.SCORED: [N_("Pounce! That one is mine!")],
    Event.CONCEDED: [N_("You scored on a tiger. Bold!")],
    Event.THREATENS: [N_("One more. Hear me growl!")],
    Event.THREATENED: [N_("You need one more? Grr, come on then!")],
    Event.WON: [N_("Roar! Come back and fight again."), N_("The mountain is mine. For today!")],
    Event.LOST: [N_("You have earned your stripes!"), N_("Beaten! You have a tiger's heart.")],
    Event.DRAWN: [N_("A draw. Two tigers, one mountain!")],
    Event.SHARED: [N_("We both win. Roar with me!")],
    Event.BOTH_LOST: [N_("Two tigers fought, and both lost.")],
}
_DRAGON = {
    Event.GREETING: [N_("A thousand years I waited. Sit."), N_("Welcome, young one. Let us begin.")],
    Event.SCORED: [N_("Another pearl for my hoard.")],
    Event.CONCEDED: [N_("A pearl for you, young one.")],
    Event.THREATENS: [N_("I lack but one. The clouds gather.")],
    Event.THREATENED: [N_("You lack but one. I am wide awake.")],
    Event.WON: [N_("Mine, this time. The river is long."), N_("Return when you wish. I have time.")],
    Event.LOST: [N_("I bow to you. The stars will tell of it."), N_("The carp has leapt the Dragon Gate!")],
    Event.DRAWN: [N_("A draw, like sky and sea.")],
    Event.SHARED: [N_("We rise together. A fine omen.")],
    Event.BOTH_LOST: [N_("Neither prevails. This too shall pass.")],
}

LINES = dict(zip(BOT_LEVELS, (_DUCKLING, _HARE, _PANDA, _CAT, _FOX, _OWL, _TIGER, _DRAGON), strict=True))
"""Untranslated, by level and then by event."""
