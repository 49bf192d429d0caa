# The board, row by row: each digit once.
board

board in [0-8], |board| = 9
count(board, "0") = 1, count(board, "1") = 1, count(board, "2") = 1
count(board, "3") = 1, count(board, "4") = 1, count(board, "5") = 1
count(board, "6") = 1, count(board, "7") = 1, count(board, "8") = 1
