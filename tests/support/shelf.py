"""Stands in for the browser's local storage."""


class Shelf(dict):
    full = False

    def put(self, key, text):
        if not self.full:
            self[key] = text
        return not self.full

    def remove(self, key):
        self.pop(key, None)
