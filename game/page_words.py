"""What the page says while the game is not there to say it. The build puts these into the page, in each language."""

from game.i18n import N_

PAGE_WORDS = {
    "tagline": N_("For chips that are only for fun"),
    "loading": N_("Loading…"),
    "starting": N_("Shuffling the cards…"),
    "retry": N_("Try again"),
    "other tab": N_("Blackjack is open in another tab or window. Close that one, and the game goes on here."),
    "too old": N_(
        "This browser is too old for Blackjack, or has WebAssembly turned off. "
        "Update it, or try another one. On an iPhone or iPad the game needs iOS 16.4 or later."
    ),
    "broken off": N_("The download broke off. Check your connection and try again. Your save is untouched."),
    "error": N_("Blackjack has stopped because of an error. Your save is as it was after your last move."),
    "no script": N_("Blackjack needs JavaScript, which is turned off in this browser."),
}
