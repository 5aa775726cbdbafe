"""Settings for the published site: pelican -s publishconf.py"""

import os
import sys

sys.path.insert(0, os.path.dirname(__file__))  # noqa: PTH120
from pelicanconf import *  # noqa: F403

# The site's public address, with its sub-path if it has one. Pages link to each other without
# it, but the feed, the sitemap, canonical links, share pictures and the 404 page need it.
SITEURL = os.environ.get("SITEURL", "https://example.org").rstrip("/")
if SITEURL == "https://example.org" and "SITEURL" not in os.environ:
    print("Set SITEURL in publishconf.py, to get a feed, a sitemap and more.", file=sys.stderr)
    SITEURL = ""
else:
    DIRECT_TEMPLATES = [*DIRECT_TEMPLATES, "404", "sitemap"]  # noqa: F405
    FEED_ALL_ATOM = "feeds/all.atom.xml"
    TRANSLATION_FEED_ATOM = "feeds/{lang}.atom.xml"
    FEED_MAX_ITEMS = 20

# Drafts are for the preview only.
DRAFT_SAVE_AS = DRAFT_LANG_SAVE_AS = DRAFT_PAGE_SAVE_AS = DRAFT_PAGE_LANG_SAVE_AS = ""
DELETE_OUTPUT_DIRECTORY = True
OUTPUT_RETENTION = [".git", "CNAME", ".nojekyll"]
