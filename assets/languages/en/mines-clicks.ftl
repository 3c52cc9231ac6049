### The fewest clicks, and the review's advice on clicks.

mines-clicks-figures = ZiNi{ "\u00A0" }{ $zini } · fewest found{ "\u00A0" }{ $fewest }
mines-clicks-tab = Clicks
mines-clicks-title = Fewest clicks found
mines-clicks-pace = Click { $played } of { $count } · found by knowing the mines
mines-clicks-yours = your clicks
mines-clicks-bbbv = 3BV
mines-clicks-zini = ZiNi
mines-clicks-fewest = fewest found
mines-clicks-watch = Watch all { $count }
mines-clicks-watch-mines = Watch (shows mines)
mines-clicks-next = Next
mines-clicks-place = { $number } of { $count }: { $advice }
mines-clicks-missed = You opened these { $cells } one by one. { $flags ->
    [0] A chord on the { $number } takes one click.
    [one] A flag and a chord on the { $number } take { $clicks } clicks.
   *[other] { $flags } flags and a chord on the { $number } take { $clicks } clicks.
}
mines-clicks-costly = { $flags ->
    [one] This flag
   *[other] These { $flags } flags
} served only the chord on the { $number }: { $clicks } clicks in all. { $cells ->
    [one] Opening the dotted cell takes one.
   *[other] Opening the dotted cells takes { $cells }.
}
mines-clicks-unused = { $flags ->
    [one] No chord used this flag. Leaving it out saves a click.
   *[other] No chord used these { $flags } flags. Leaving them out saves { $flags } clicks.
}
mines-clicks-none = No chord in plain sight would have saved you a click. ZiNi and the fewest found both know where the mines are.
spoken-clicks-number = the number to chord
spoken-clicks-opened = opened by the chord
spoken-clicks-to-flag = a mine to flag
spoken-clicks-spare = could be left out
