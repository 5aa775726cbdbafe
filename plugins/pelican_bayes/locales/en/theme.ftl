## The bundled theme. Those that end in "menu" are heard in a screen reader, and not seen.

theme-site-menu = Site
theme-topics = Topics
theme-feed = Follow by feed
theme-draft = Draft
theme-contents-menu = Contents
theme-contents = In this article
theme-order-menu = Reading order
theme-next = Next
theme-last = That was the last
theme-see-all = See all the articles
theme-previous = Previous: { $title }
theme-work-it-out = Work it out
theme-start = or start at the beginning
theme-unordered = More to read
theme-ordered = In order
theme-pages-menu = More articles
theme-earlier-page = Back
theme-later-page = More
theme-newer = Newer
theme-older = Older
theme-page = Page { $page } of { $pages }
theme-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
theme-not-found = Page not found
theme-not-found-advice =
    There is nothing at this address. That is evidence of a mistyped link, or of a page that has
    moved. <a href="{ $home }">The front page</a> lists all that is here.
theme-articles =
    { $count ->
        [one] { $count } article
       *[other] { $count } articles
    }
# The topic of the articles whose author names none.
theme-default-topic = explainers
theme-tag = Topic: { $name }
theme-author = By { $name }
