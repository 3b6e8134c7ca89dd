"""The four sides of a square cell, clockwise from the top. A set of sides is their bits added up."""

TOP, RIGHT, BOTTOM, LEFT = range(4)
TOP_BIT, RIGHT_BIT, BOTTOM_BIT, LEFT_BIT = (1 << side for side in range(4))
STEPS = ((-1, 0), (0, 1), (1, 0), (0, -1))  # the change of row and of column through each side
