"""Tables: people playing each other, with a clock, and the computer for whoever is missing."""

from app.store.card_tables.table import Outcome as Outcome
from app.store.card_tables.table import Person as Person
from app.store.card_tables.table import SeatStatus as SeatStatus
from app.store.card_tables.table import Table as Table
from app.store.card_tables.table import TableStatus as TableStatus
