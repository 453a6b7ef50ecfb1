### Names of houses and constraints come plain, or in the case de, which includes the preposition.

el =
    { $case ->
        [de] del
       *[plain] el
    }
la =
    { $case ->
        [de] de la
       *[plain] la
    }
las =
    { $case ->
        [de] de las
       *[plain] las
    }
count-in-words =
    { $count ->
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
       *[other] { $count }
    }
