"""Assemble the window: its menus, its bars, its start page and its workspace."""
