"""Finds the table's controls on the screen by their looks, as a player does."""
import re

from desktop import WIDTH, Point, Screen

BOARD_WIDTH = WIDTH - 280  # The rest is the panel.


def marked_cells(screen: Screen) -> list[Point]:
    """The middle of each gold plus on the dark table."""
    gold = screen.mask((130, 255), (95, 200), (30, 90))
    dark = screen.mask((0, 125), (0, 95), (0, 70))
    found: list[Point] = []
    for bar in re.finditer(b"\0\1{9,18}\0", gold):
        middle = (bar.start() + bar.end()) // 2
        y, x = divmod(middle, WIDTH)
        upright = any(set(gold[middle + side - 3 * WIDTH:middle + side + 4 * WIDTH:WIDTH]) == {1} for side in (-1, 0))
        alone = all(dark[(middle + across + down * WIDTH) % len(dark)] for across in (-5, 5) for down in (-5, 5))
        if upright and alone and x < BOARD_WIDTH and (x, y - 1) not in found:
            found.append((x, y))
    return found


def end_turn_button(screen: Screen) -> Point | None:
    """The one wide bar of deep green."""
    bar = re.search(b"\1{150,}", screen.mask((30, 75), (100, 165), (55, 105)))
    if not bar:
        return None
    y, x = divmod((bar.start() + bar.end()) // 2, WIDTH)
    return x, y + 12
