"""The cheapest source of weighted deals for a question.

A plan deals in stages. Each stage turns one row into many, and each expression is worked out at
the first stage where all that it reads has been dealt.
"""
