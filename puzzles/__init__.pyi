from .dealer import set_up as set_up
