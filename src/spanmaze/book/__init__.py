"""A puzzle book for print: mazes that grow harder, and their answers."""

from spanmaze.book.book import Book, make_book
from spanmaze.book.layout import FEWEST_PAGES

__all__ = ["FEWEST_PAGES", "Book", "make_book"]
