"""What gets dealt: the banks, the daily schedule and packs."""
