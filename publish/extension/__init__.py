"""The Sphinx extension, which makes the site. ``wiring`` is what _config.yml loads."""
