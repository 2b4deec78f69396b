"""A teacher's class: its roster, its rounds and its standings. Pure transitions, which know no HTTP and no storage."""
