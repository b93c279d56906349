# Addresses that were public once and may now lead nowhere, one to a line, as in "- /old-offer".
# When another page takes the place of an old one, give that page an alias instead.
