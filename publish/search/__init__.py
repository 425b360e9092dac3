"""The site's search: an index of its sections, which publish/web/search/ reads in the browser."""
