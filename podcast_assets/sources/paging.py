"""Follows a feed's `rel="next"` links."""

from podcast_assets.errors import PodcastError
from podcast_assets.sources.documents import Document, read_document
from podcast_assets.sources.limits import DOCUMENT, MAX_PAGES, check_items
from podcast_assets.sources.locations import follow
from podcast_assets.sources.pages import Page, parse_page


def read_pages(first: Document) -> tuple[list[Page], str | None]:
    """The pages that could be read, and what kept the rest from being read."""
    document, pages = first, [parse_page(first)]
    visited, size = {first.location, first.base}, len(first.data)
    while link := pages[-1].next_link:
        location = follow(document.base, link)
        if location in visited:
            break
        if location is None:
            return pages, "its link is not a web address. Tell its publisher."
        if len(pages) == MAX_PAGES:
            raise PodcastError(f"{first.name} goes on for over {MAX_PAGES} pages, the limit. Tell its publisher.")
        try:
            document = read_document(location, allow_private=document.private)
            page = parse_page(document)
        except PodcastError as error:
            return pages, str(error)
        size += len(document.data)
        DOCUMENT.check(size, first.name)
        # Some servers answer every page number, with nothing or with their last page again.
        if not (page.items or page.skipped) or (page.items, page.skipped) == (pages[-1].items, pages[-1].skipped):
            break
        pages.append(page)
        check_items(sum(len(page.items) for page in pages), first.name)
        visited |= {document.location, document.base}
    return pages, None
