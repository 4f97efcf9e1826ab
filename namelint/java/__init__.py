"""From Java source to methods, their scope, words and path-contexts."""
