### Words that several screens share.

## How separate messages are put side by side.

join-list = { $first }, { $next }
join-facts = { $first } · { $next }
join-sentences = { $first } { $next }

arcade-motto = Skill, not luck.
count-stars = { $count ->
    [one] { $count } star
   *[other] { $count } stars
}
