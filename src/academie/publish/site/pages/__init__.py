"""The data that each kind of page shows, and rendering it with the templates."""
