"""The report on one run or several, which ranks their compilers."""
