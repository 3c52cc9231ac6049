level-numbered = { $number } · { $name }
