"""Money, prices, kinds of bet and the slip. Money is whole cents, held in integers."""
