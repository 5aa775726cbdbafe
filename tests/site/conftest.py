from tests.site.sites import blog, first_site, site

__all__ = ["blog", "first_site", "site"]
