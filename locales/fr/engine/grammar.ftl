### Names of houses and constraints come plain, or in the case de, which includes the preposition.

le =
    { $case ->
        [de] du
       *[plain] le
    }
la =
    { $case ->
        [de] de la
       *[plain] la
    }
elided =
    { $case ->
        [de] de l’
       *[plain] l’
    }
les =
    { $case ->
        [de] des
       *[plain] les
    }
count-in-words =
    { $count ->
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
       *[other] { $count }
    }
