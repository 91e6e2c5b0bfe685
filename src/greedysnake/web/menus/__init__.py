"""The menus and their forms, which are fetched when the first is opened."""
