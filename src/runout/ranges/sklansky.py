"""Sklansky's eight groups of hold'em starting hands, best first."""

SKLANSKY_GROUPS = tuple(
    tuple(group.split())
    for group in (
        "AA AKs KK QQ JJ",
        "AQs AJs AKo KQs TT",
        "ATs KJs AQo QJs JTs 99",
        "KTs KQo QTs AJo J9s T9s 98s 88",
        "A9s A8s A7s A6s A5s A4s A3s A2s Q9s KJo QJo JTo T8s 97s 87s 77 76s 65s",
        "K9s J8s ATo KTo QTo 86s 66 55 54s",
        "K8s K7s K6s K5s K4s K3s K2s Q8s T7s J9o T9o 98o 75s 64s 44 43s 33 22",
        "J7s A9o K9o Q9o 96s J8o T8o 85s 87o 74s 76o 65o 53s 54o 42s 32s",
    )
)
