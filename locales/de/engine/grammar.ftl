### Names of houses and constraints come in the cases acc and dat, in and von (with the preposition), or the nominative.

der =
    { $case ->
        [acc] den
        [dat] dem
        [in] im
        [von] vom
       *[nom] der
    }
die =
    { $case ->
        [dat] der
        [in] in der
        [von] von der
       *[nom] die
    }
das =
    { $case ->
        [dat] dem
        [in] im
        [von] vom
       *[nom] das
    }
plural =
    { $case ->
        [dat] den
        [in] in den
        [von] von den
       *[nom] die
    }

# Before a name with no article, such as "Zeile 3".
bare =
    { $case ->
        [in] in{ " " }
        [von] von{ " " }
       *[nom] { "" }
    }

# An adjective's ending after "der", and after "die" or "das".
en =
    { $case ->
        [acc] en
        [dat] en
        [in] en
        [von] en
       *[nom] e
    }
e =
    { $case ->
        [dat] en
        [in] en
        [von] en
       *[nom] e
    }
count-in-words =
    { $count ->
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
        [10] zehn
       *[other] { $count }
    }
