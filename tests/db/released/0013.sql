BEGIN TRANSACTION;
CREATE TABLE action_notes (
	serial INTEGER NOT NULL, 
	player_id TEXT, 
	about TEXT NOT NULL, 
	PRIMARY KEY (serial), 
	FOREIGN KEY(serial) REFERENCES feed (serial) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "action_notes" VALUES(14,'HfmdhKYJ9j7d1qk3ZnHjFD','Renamed the league “The Tuesday Club” to “The Friday Club”.');
INSERT INTO "action_notes" VALUES(15,'WZ2nb1FUARd4EBcoidoM0A','Handed a league to “Ana” #PR2C.');
CREATE TABLE "address_counts" (round_id TEXT NOT NULL, hash TEXT NOT NULL, attempts INTEGER NOT NULL, PRIMARY KEY (round_id, hash)) WITHOUT ROWID;
INSERT INTO "address_counts" VALUES('2026-03-12','23f1179f15060ea378a0e4b919a7619b',1);
INSERT INTO "address_counts" VALUES('tournaments/cup/1','c65e28cfa61c81d5f11ea6324578ef44',2);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0013');
CREATE TABLE boards (
	board TEXT NOT NULL, 
	total INTEGER NOT NULL, 
	wins BIGINT NOT NULL, 
	revision BIGINT NOT NULL, 
	closes_at BIGINT, 
	final BOOLEAN NOT NULL, 
	PRIMARY KEY (board)
)
 WITHOUT ROWID

;
INSERT INTO "boards" VALUES('2026-03',2,0,1475473579750912935,1775008800000000,0);
INSERT INTO "boards" VALUES('2026-03-11',2,0,6742034820180284160,1773280800000000,1);
INSERT INTO "boards" VALUES('2026-03-12',0,0,116653303800927505,1773367200000000,0);
INSERT INTO "boards" VALUES('2026-W11',2,0,1574588485174756393,1773626400000000,0);
INSERT INTO "boards" VALUES('all-time',2,0,7010815952379830173,NULL,0);
INSERT INTO "boards" VALUES('tournaments/cup/1',1,0,4584111200999358475,1773410480000000,0);
INSERT INTO "boards" VALUES('tournaments/cup/all-time',1,0,5251827513413201796,NULL,0);
CREATE TABLE "card_tables" (id TEXT NOT NULL, invite_code TEXT NOT NULL, status TEXT NOT NULL, revision INTEGER NOT NULL, removed TEXT NOT NULL, turn_seconds INTEGER NOT NULL, turn INTEGER, deadline BIGINT, rematch_of TEXT, asker_seat INTEGER, created_at BIGINT NOT NULL, changed_at BIGINT NOT NULL, active_at BIGINT NOT NULL, stayed TEXT NOT NULL, game_id TEXT NOT NULL, game_status TEXT NOT NULL, people TEXT NOT NULL, dealt_at BIGINT, ruleset TEXT NOT NULL, rules TEXT, level TEXT NOT NULL, target INTEGER NOT NULL, computer TEXT NOT NULL, seed TEXT NOT NULL, version INTEGER NOT NULL, log TEXT NOT NULL, finished_at BIGINT, state TEXT, hand_number INTEGER NOT NULL, our_total INTEGER NOT NULL, their_total INTEGER NOT NULL, winner INTEGER, earlier_state TEXT, pool TEXT, forfeited TEXT DEFAULT '' NOT NULL, ratings TEXT, PRIMARY KEY (id));
INSERT INTO "card_tables" VALUES('z9BZdo5AijeO8mJTAuTtSU','4F689X4C7R2M9AQ','playing',6,'',60,2,1773316960000000,NULL,NULL,1773316800000000,1773316880000000,1773316880000000,'','31QlR2rz61z1UJqOHDB011','active','02',1773316800000000,'partnership','{"ask_partner":true}','easy',500,'easy-2','P-jDfZF_zHestv_RjfY0vHnDGvDoZ-OZPB6IzFq1sJ8',7,'0d* 0mT:TC,TH,JK* 0x7D* 1d 1m9:9C,9D,9H,JK 1x5D 2t5:5S,JK ',NULL,'{"format":1,"version":7,"scoresheet":[],"turn":2,"phase":"play","hands":["4C 4H 8D 9C QC KD AH JK","4D 4S 6C 6D TS QS KH","6H 7D 7D 7H 8C 8C JC JC QD QH QS","3S 4C 9S TD JD JS AC AC 2C 2H 2S"],"sides":[[0,50,[["5","5D 5S JK",1],["T","TC TH JK",1]],"3D"],[0,50,[["9","9C 9D 9H JK",1]],"3H"]],"pile":"","stock":"AH 4H 6H 6D 6S 5H 2D 7S KS 2C 9D KH AS AD 6S QC 9S TC KC 7S KC 5C 5C TD TS 3C 3C 7C 8D 7H QH 3S JD 3H 8H AS 9H 5H 8S 3D 5S 2D 7C JS AD 8H 5D TH KD JH 8S 6C JH 4D 4S KS 2S QD 2H","known":["","","7D JC",""],"discards":["7D","5D","",""],"taken":[0,0,3,0],"exposed":[true,true,false,false],"new_melds":"5","may_ask":true,"said":null,"told_no":[]}',1,0,0,NULL,'{"format":1,"version":6,"scoresheet":[],"turn":2,"phase":"draw","hands":["4C 4H 8D 9C QC KD AH JK","4D 4S 6C 6D TS QS KH","5S 6H 7D 7H 8C 8C JC QD QH QS JK","3S 4C 9S TD JD JS AC AC 2C 2H 2S"],"sides":[[0,50,[["T","TC TH JK",1]],"3D"],[0,50,[["9","9C 9D 9H JK",1]],"3H"]],"pile":"JC 7D 5D","stock":"AH 4H 6H 6D 6S 5H 2D 7S KS 2C 9D KH AS AD 6S QC 9S TC KC 7S KC 5C 5C TD TS 3C 3C 7C 8D 7H QH 3S JD 3H 8H AS 9H 5H 8S 3D 5S 2D 7C JS AD 8H 5D TH KD JH 8S 6C JH 4D 4S KS 2S QD 2H","known":["","","",""],"discards":["7D","5D","",""],"taken":[0,0,0,0],"exposed":[true,true,false,false],"new_melds":"","may_ask":false,"said":null,"told_no":[]}',NULL,'',NULL);
CREATE TABLE challenge_members (
	challenge_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	player_id TEXT, 
	game_id TEXT, 
	began BOOLEAN NOT NULL, 
	hands TEXT, 
	joined_at BIGINT NOT NULL, 
	retry_key TEXT, 
	PRIMARY KEY (challenge_id, number), 
	FOREIGN KEY(challenge_id) REFERENCES challenges (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE SET NULL, 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE SET NULL
);
INSERT INTO "challenge_members" VALUES('WXU8Lq697UqFD5frhgYpUL',0,'HfmdhKYJ9j7d1qk3ZnHjFD','HyfaphONpp9SYg5t8cCQKu',1,'[[745, 845], [735, 740], [785, 615], [835, 325]]',1773316800000000,NULL);
INSERT INTO "challenge_members" VALUES('WXU8Lq697UqFD5frhgYpUL',1,'WZ2nb1FUARd4EBcoidoM0A','wawWbEufL3lt6kejbCtW6d',1,NULL,1773316800000000,NULL);
INSERT INTO "challenge_members" VALUES('osoGgylkOMe4rGDhax0Z2t',0,'WZ2nb1FUARd4EBcoidoM0A',NULL,0,NULL,1773316800000000,NULL);
CREATE TABLE "challenges" (id TEXT NOT NULL, invite_code TEXT NOT NULL, ruleset TEXT NOT NULL, rules TEXT, level TEXT NOT NULL, target INTEGER NOT NULL, computer TEXT NOT NULL, seed TEXT NOT NULL, created_at BIGINT NOT NULL, closes_at BIGINT NOT NULL, closed BOOLEAN NOT NULL, open_hours INTEGER NOT NULL, rematch_id TEXT, PRIMARY KEY (id));
INSERT INTO "challenges" VALUES('WXU8Lq697UqFD5frhgYpUL','32CVHKMY4VNJ84A','partnership',NULL,'medium',3000,'medium-3','nhwv_q3YG70jTPCgaRaSC0RfLl6LSyffSKk_hpePzhI',1773316800000000,1773576000000000,0,72,NULL);
INSERT INTO "challenges" VALUES('osoGgylkOMe4rGDhax0Z2t','4XXKNF2686EW7V2','two_player','{"hand_size":13}','medium',500,'medium-3','bmKw_2FjZCMIcwp9OVzm9DlBypc1a8FRynuJwn2-xTM',1773316800000000,1773576000000000,0,72,NULL);
CREATE TABLE day_counts (
	date DATE NOT NULL, 
	what TEXT NOT NULL, 
	slot INTEGER NOT NULL, 
	count INTEGER NOT NULL, 
	PRIMARY KEY (date, what, slot)
)
 WITHOUT ROWID

;
INSERT INTO "day_counts" VALUES('2026-03-11','attempts',2,1);
INSERT INTO "day_counts" VALUES('2026-03-11','attempts',5,1);
INSERT INTO "day_counts" VALUES('2026-03-11','ended',0,1);
INSERT INTO "day_counts" VALUES('2026-03-11','ended',5,1);
INSERT INTO "day_counts" VALUES('2026-03-11','flagged',7,2);
INSERT INTO "day_counts" VALUES('2026-03-11','new_players',0,1);
INSERT INTO "day_counts" VALUES('2026-03-11','new_players',3,1);
INSERT INTO "day_counts" VALUES('2026-03-11','returned_in_week',0,1);
INSERT INTO "day_counts" VALUES('2026-03-11','returned_next_day',0,1);
INSERT INTO "day_counts" VALUES('2026-03-11','undecided',4,1);
INSERT INTO "day_counts" VALUES('2026-03-11','undecided',7,1);
INSERT INTO "day_counts" VALUES('2026-03-12','attempts',0,1);
CREATE TABLE deleted_accounts (
	hash TEXT NOT NULL, 
	PRIMARY KEY (hash)
)
 WITHOUT ROWID

;
CREATE TABLE deletion_key (
	id INTEGER NOT NULL, 
	secret TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE entries (
	board TEXT NOT NULL, 
	minus_score INTEGER NOT NULL, 
	achieved_at BIGINT NOT NULL, 
	player_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	games INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	game_id TEXT, country TEXT, 
	PRIMARY KEY (board, minus_score, achieved_at, player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 WITHOUT ROWID

;
INSERT INTO "entries" VALUES('2026-03',-3405,1773230400000000,'HfmdhKYJ9j7d1qk3ZnHjFD','Zoë 🂡',1,0,NULL,NULL);
INSERT INTO "entries" VALUES('2026-03',-1755,1773230400000000,'WZ2nb1FUARd4EBcoidoM0A','Ana',1,0,NULL,NULL);
INSERT INTO "entries" VALUES('2026-03-11',-3405,1773230400000000,'HfmdhKYJ9j7d1qk3ZnHjFD','Zoë 🂡',1,0,'f9QhBMnEy1boe0XcJqmPok',NULL);
INSERT INTO "entries" VALUES('2026-03-11',-1755,1773230400000000,'WZ2nb1FUARd4EBcoidoM0A','Ana',1,0,'LQzJyZTdl2FXg0aK33RZis',NULL);
INSERT INTO "entries" VALUES('2026-W11',-3405,1773230400000000,'HfmdhKYJ9j7d1qk3ZnHjFD','Zoë 🂡',1,0,NULL,NULL);
INSERT INTO "entries" VALUES('2026-W11',-1755,1773230400000000,'WZ2nb1FUARd4EBcoidoM0A','Ana',1,0,NULL,NULL);
INSERT INTO "entries" VALUES('all-time',-3405,1773230400000000,'HfmdhKYJ9j7d1qk3ZnHjFD','Zoë 🂡',1,0,NULL,NULL);
INSERT INTO "entries" VALUES('all-time',-1755,1773230400000000,'WZ2nb1FUARd4EBcoidoM0A','Ana',1,0,NULL,NULL);
INSERT INTO "entries" VALUES('tournaments/cup/1',-1055,1773316880000000,'HfmdhKYJ9j7d1qk3ZnHjFD','Zoë 🂡',1,0,'jRxfDXD7reyiwhhAe9uMC5',NULL);
INSERT INTO "entries" VALUES('tournaments/cup/all-time',-1055,1773316880000000,'HfmdhKYJ9j7d1qk3ZnHjFD','Zoë 🂡',1,0,NULL,NULL);
CREATE TABLE feed (
	serial INTEGER NOT NULL, 
	id BIGINT, 
	type TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	fields TEXT NOT NULL, 
	PRIMARY KEY (serial)
);
INSERT INTO "feed" VALUES(1,NULL,'game_finished',1773230400000000,'{"game_id": "LQzJyZTdl2FXg0aK33RZis", "player_id": "WZ2nb1FUARd4EBcoidoM0A", "kind": "daily", "won": false, "score": 1755, "ruleset": "two_player", "level": "medium", "known_deal": false}');
INSERT INTO "feed" VALUES(2,NULL,'result_ranked',1773230400000000,'{"game_id": "LQzJyZTdl2FXg0aK33RZis", "player_id": "WZ2nb1FUARd4EBcoidoM0A", "date": "2026-03-11", "score": 1755}');
INSERT INTO "feed" VALUES(3,NULL,'game_finished',1773230400000000,'{"game_id": "f9QhBMnEy1boe0XcJqmPok", "player_id": "HfmdhKYJ9j7d1qk3ZnHjFD", "kind": "daily", "won": false, "score": 3405, "ruleset": "two_player", "level": "medium", "known_deal": false}');
INSERT INTO "feed" VALUES(4,NULL,'result_ranked',1773230400000000,'{"game_id": "f9QhBMnEy1boe0XcJqmPok", "player_id": "HfmdhKYJ9j7d1qk3ZnHjFD", "date": "2026-03-11", "score": 3405}');
INSERT INTO "feed" VALUES(5,NULL,'day_closed',1773316800000000,'{"date": "2026-03-11", "held": 0, "undecided": 2}');
INSERT INTO "feed" VALUES(6,NULL,'challenge_joined',1773316800000000,'{"challenge_id": "WXU8Lq697UqFD5frhgYpUL", "player_id": "WZ2nb1FUARd4EBcoidoM0A"}');
INSERT INTO "feed" VALUES(7,NULL,'game_finished',1773316800000000,'{"game_id": "HyfaphONpp9SYg5t8cCQKu", "player_id": "HfmdhKYJ9j7d1qk3ZnHjFD", "kind": "challenge", "won": true, "score": 4575, "ruleset": "partnership", "level": "medium", "known_deal": false}');
INSERT INTO "feed" VALUES(8,NULL,'table_joined',1773316800000000,'{"table_id": "z9BZdo5AijeO8mJTAuTtSU", "player_id": "WZ2nb1FUARd4EBcoidoM0A"}');
INSERT INTO "feed" VALUES(9,NULL,'table_dealt',1773316800000000,'{"table_id": "z9BZdo5AijeO8mJTAuTtSU", "player_id": "HfmdhKYJ9j7d1qk3ZnHjFD"}');
INSERT INTO "feed" VALUES(10,NULL,'table_dealt',1773316800000000,'{"table_id": "z9BZdo5AijeO8mJTAuTtSU", "player_id": "WZ2nb1FUARd4EBcoidoM0A"}');
INSERT INTO "feed" VALUES(11,NULL,'operator_acted',1773316880000000,'{"key": "ca70a301", "action": "create_tournament", "target": "cup"}');
INSERT INTO "feed" VALUES(12,NULL,'game_finished',1773316880000000,'{"game_id": "jRxfDXD7reyiwhhAe9uMC5", "player_id": "HfmdhKYJ9j7d1qk3ZnHjFD", "kind": "tournament", "won": false, "score": 1055, "ruleset": "partnership", "level": "easy", "known_deal": false}');
INSERT INTO "feed" VALUES(13,NULL,'round_result_ranked',1773316880000000,'{"game_id": "jRxfDXD7reyiwhhAe9uMC5", "player_id": "HfmdhKYJ9j7d1qk3ZnHjFD", "tournament_id": "cup", "round": 1, "score": 1055}');
INSERT INTO "feed" VALUES(14,NULL,'operator_acted',1773316880000000,'{"key": "ca70a301", "action": "rename_league", "target": "F5ac5gfYdVrgo0WI9AP6mW"}');
INSERT INTO "feed" VALUES(15,NULL,'operator_acted',1773316880000000,'{"key": "ca70a301", "action": "hand_over_league", "target": "F5ac5gfYdVrgo0WI9AP6mW"}');
CREATE TABLE forfeits (
	player_id TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, table_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE forgiven_days (
	id TEXT NOT NULL, 
	date DATE NOT NULL, 
	player_id TEXT, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE former_countries (
	player_id TEXT NOT NULL, 
	until BIGINT NOT NULL, 
	country TEXT NOT NULL, 
	PRIMARY KEY (player_id, until), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE "games" (id TEXT NOT NULL, player_id TEXT NOT NULL, round_id TEXT, standing TEXT, retry_key TEXT, created_at BIGINT NOT NULL, moved_at BIGINT, status TEXT NOT NULL, score INTEGER, ruleset TEXT NOT NULL, rules TEXT, level TEXT NOT NULL, target INTEGER NOT NULL, computer TEXT NOT NULL, seed TEXT NOT NULL, version INTEGER NOT NULL, log TEXT NOT NULL, finished_at BIGINT, state TEXT, hand_number INTEGER NOT NULL, our_total INTEGER NOT NULL, their_total INTEGER NOT NULL, winner INTEGER, turn_times TEXT, known_deal BOOLEAN DEFAULT 0 NOT NULL, PRIMARY KEY (id), FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY(round_id) REFERENCES rounds (id));
INSERT INTO "games" VALUES('LQzJyZTdl2FXg0aK33RZis','WZ2nb1FUARd4EBcoidoM0A','2026-03-11','ranked',NULL,1773230400000000,1773230400000000,'finished',1755,'two_player',NULL,'medium',3000,'medium-3','h2TZTgTKjmiIlX3aFkiMXN34TdH8LMVZTK5v2g9ynjk',180,'0d 0m5:5D,5D,5H,5S/J:JC,JH,JS/A:AC,AS,AS 0m5:2C 0mJ:JK 0xQC 1d 1xJD 0d 0m5:5C,5C 0x9D 1d 1xAD 0d 0mJ:2C 0x6S 1t6:6C,6D,6S/T:TD,TS,TS 1m6:6H,2H,JK 1m9:9C,9D,9H 1mQ:QC,QC,QH 1x7S 0d 0x9D 1d 1m4:4C,4C,4S 1xKD 0d 0m5:JK 0xQD 1d 1m9:9C 1xKD 0d 0m5:JK 0mJ:JD 0x4D 1d 1x8C 0d 0x9H 1t 1m4:4D 1m9:9D 1mQ:QD 1x7S 0d 0xTH 1d 1mQ:QS,2D,2H 1xAD 0t 0x7S 1d 1mT:TH 1mQ:QH 1xAD 0t 0x7S 1d 1m8:8C,8D,8S 1mK:KD,KD,KH 1xJC 0t 0xTC 1t 1xJD 1d 1x4H 0t4:4D,4S/8:8C,8D,8S/A:AD,AD,JK 0m8:2C 0mA:2H 0m4:2S 0mA:AC 0x5C 1d 1x5C 0d 0xQC 1d 1xQC 0d 0xTH 1d 1mT:TD,TH,TS/K:KD,KS,KS 1xQH 0d 0xKC 1t 1mT:TH 1mQ:QC,QC,QH,QS 1x4C 0t 0x5H 1d 1m9:9C,9H,9S 1mA:AC,AH,AS 1x8H 0t 0x9D 1d 1mT:TS 1x5C 0d 0x5H 1d 1mT:JK,JK 1x5C 0d 0m4:4H 0xKH 1d 1m6:6C,6C,6S 1xJH 0d 0mA:JK 0x3C 1d 1m7:7D,7H,7H/Q:2D,2H,2S 1x4S 0d 0mJ:JH,JS,2S/K:KC,KC,KS 0xTH 1d 1x7C 0d 0mK:KD 0x5S 1d 1x7C 0d 0m4:4C,4S,JK 0xQS 1t9:9D,9H,2H/Q:QC,QD,QH,QS 1m7:7C,7C,7D,7S,7S 1x5S 0d 0m4:2H 0xAH 1d 1m8:8D,8H,8S 1x6D 0d 0xQH 1d 1m9:9H 1x5D 0d 0mK:2C 0x9S 1t 1mQ:QH 1x6D 0t6:6S,6S 0x9C 1d 1mT:TD,TH,TS 1mA:AC,AD,AH 1x5D 0d 0mK:KD 0x5H 1d 1m4:4C,4D,4H 1mA:AS 1x5S 0d 0m4:2S 0x3S 1d 1m8:8D 1x6D 0t 0m5:5D,5H,5S 0x3S 1d 1m4:4D 1xJC 0t 0xAD 1d 1m7:7D,JK/T:TD/Q:2D ',1773230400000000,NULL,3,1755,3795,1,'4:0 9:0 14:0 21:0 27:0 34:0 38:0 45:0 50:0 56:0 62:0 72:0 76:0 80:0 85:0 91:0 97:0 102:0 108:0 114:0 120:0 125:0 130:0 136:0 141:0 147:0 152:0 159:0 166:0 172:0 177:0 ',0);
INSERT INTO "games" VALUES('f9QhBMnEy1boe0XcJqmPok','HfmdhKYJ9j7d1qk3ZnHjFD','2026-03-11','ranked',NULL,1773230400000000,1773230400000000,'finished',3405,'two_player',NULL,'medium',3000,'medium-3','h2TZTgTKjmiIlX3aFkiMXN34TdH8LMVZTK5v2g9ynjk',297,'0d 0m5:5D,5D,5H,5S/J:JC,JH,JS/A:AC,AS,AS 0mJ:2C 0m5:JK 0xTH 1t6:6C,6D,6S/T:TD,TS,TS 1m6:6H 1x7S 0d 0x9D 1d 1xQC 0tQ:QC,QH 0x7S 1d 1mT:2H,2H,JK 1xKD 0d 0mQ:2C 0x4D 1d 1xAD 0t 0x8H 1d 1m4:4C,4C,4S 1xQD 0t 0x9D 1d 1m9:9D,9H,9H 1x5C 0t 0x7S 1d 1m9:9C 1xKD 0d 0mQ:JK 0mJ:JD 0x8H 1d 1x8C 0d 0x4D 1d 1m6:6D 1x8S 0d 0mQ:QS 0mA:AD 0xKD 1d 1m6:2D,JK 1mT:TH 1xKH 0d 0x9C 1t 1m4:4D 1m8:8C,8H,8S 1mK:KD,KD,KH 1xQH 0t 0xTC 1d 1m8:8H 1x7C 0d 0mQ:QD 0x8D 1d 1mT:TD 1x7H 0d 0x7D 1d 1m6:6H 1mJ:JC,JD,JH 1x7S 0d 0x8S 1d 1x3S 0d 0m9:9D,9S,9S 0x6C 1d 1m4:4H 1mK:KS 1x5C 0t 0m7:7C,7D,7H,7H,7S 0m8:8D,8D,8S 0x6S 1t 1x5S 1d 1x4H 0t4:4D,4S/8:8C,8D,8S/A:AD,AD,JK 0m4:2C 0mA:2H 0m8:2S 0mA:AC 0x6D 1d 1x5C 0t5:5C,5H 0xQC 1d 1xKC 0d 0m4:4C 0x9H 1d 1x3C 0d 0xTS 1tT:TH,TH/Q:QC,QH,QS 1m7:7D,7D,7H 1mQ:QC 1mK:KC,KD,KS,KS 1x3C 0d 0xTD 1d 1m9:9C,9H,9S 1mA:AC,AH,AS 1x8H 0t 0x9C 1d 1mT:TS 1x6C 0d 0x3C 1d 1mK:2H,JK,JK 1x6S 0d 0m4:4H 0x7C 1d 1xJH 0d 0m5:JK 0m5:5S 0x6D 1d 1m7:7H 1x6C 0d 0m8:8S 0xJD 1d 1xJS 0d 0x9S 1t 1m6:6C,6C,6D,6S 1m7:7C 1m9:9C 1mJ:JD,JH,JS 1x3C 0d 0m8:2C 0xTD 1d 1m6:6H 1mT:TC 1x4C 0t 0x9D 1d 1m9:2D,2S 1x4S 0t 0xQD 1d 1mA:AS 1x4D 0t 0xKH 1d 1m6:6H 1mJ:JH 1x8C 0t 0xQD 1t 1x5D 0d 0x3S 1d 1x7C 0d 0x6S 1d 1x7C 0d 0m9:9C,9S,JK/K:KC,KC,KD,KS 0m4:4C,4S,2S 0xQS 1t9:9D,9H,2H/Q:QC,QD,QH,QS 1m7:7C,7C,7D,7S,7S 1x3S 0d 0m9:2H 0xTH 1d 1m8:8D,8H,8S 1xTS 0d 0xQH 1d 1m9:9H 1x5D 0t5:5H,5S 0mT:TH,TH,TS 0xQH 1d 1m7:7H 1xAC 0tA:AD,AH 0xJS 1d 1xTD 0t 0xJH 1d 1m9:9C 1xAD 0t 0x6S 1d 1m4:4C,4D,4H 1xKD 0t 0xJS 1d 1m7:JK 1x6D 0d 0xQH 1d 1m4:4D 1x6S 0t6:6D,6S 0m6:6D 0x3S 1d 1m7:7D 1xTD 0t 0x3S 1d 1m4:4S 1xAH 0t 0xJH 1d 1xTS 0t 0x8H 1d 1m8:8S 1x5C 0t 0x8H 1d 1m9:2D,2S 1xKH 0t 0xJS 1d 1mQ:2C,2D 1mJ:JC,JC,JH 1x5D 0t 0x8H 1d 1x6H 0t 0x3S 1d 1m9:9D 1mJ:JS 1xAS 0t 0x8D 1d 1mJ:JD 1xTC 0t 0xJS 1d 1m9:9S/A:AC,AS,JK ',1773230400000000,NULL,3,3405,4165,1,'4:0 9:0 13:0 19:0 23:0 28:0 33:0 40:0 44:0 51:0 57:0 64:0 70:0 75:0 81:0 86:0 94:0 104:0 108:0 113:0 117:0 124:0 130:0 135:0 141:0 147:0 153:0 157:0 166:0 172:0 177:0 182:0 188:0 192:0 196:0 202:0 208:0 213:0 219:0 224:0 228:0 233:0 238:0 243:0 249:0 254:0 259:0 263:0 268:0 273:0 279:0 283:0 289:0 294:0 ',0);
INSERT INTO "games" VALUES('XPY1NzapvHb2FRZR1Fxs58','WZ2nb1FUARd4EBcoidoM0A',NULL,NULL,NULL,1773316800000000,1773316800000000,'active',NULL,'partnership',NULL,'hard',5000,'hard-3','cxO5WMJ60pfg0cxwFnO55l23suNgqbGnon9GjMmBALY',22,'0d 0mA:AC,AC,JK 0m8:8H,8H,2D 0m8:2D 0x3S 1d 1x3S 2d 2m8:8C,8D,8D 2x6H 3d 3mA:AS,AS,2H 3x3C 0d 0x6D 1t6:6S,6S 1x7H 2d 2x9C 3t9:9D,9H 3xTC 0tT:TC,TS ',NULL,'{"format":1,"version":22,"scoresheet":[],"turn":0,"phase":"play","hands":["9S QH","3C 3S 3S 4S 4S 5C 5S 6H 9H TH JC QC QH","4H 4H 5H 8S TD AD 2S JK","6C 7H 7H JD JS JK"],"sides":[[0,50,[["8","8C 8D 8D 8H 8H 2D 2D",2],["T","TC TC TS",0],["A","AC AC JK",1]],"3H"],[0,50,[["6","6D 6S 6S",0],["9","9C 9D 9H",0],["A","AS AS 2H",1]],""]],"pile":"","stock":"3C 3D KD TD KS 5C 7D KH JH JC 4D AH QD 5D 7S JS JK KC 6C KD 4D 5H 2C TS 4C KC 4C JH QD QS 8C 6D JD 3H AH QC AD 9S 7D 2S 7S 6H 5S 5D 9C TH QS 2C 9D 3D 7C 2H 7C KS 8S KH","known":["","3C 3S 3S 5C 6H","","7H"],"discards":["3S 6D","3S 7H","6H 9C","3C TC"],"taken":[1,6,0,2],"exposed":[true,true,true,true],"new_melds":"T"}',1,0,0,NULL,NULL,0);
INSERT INTO "games" VALUES('91AgK4kflPTrD8HZM0hKDD','WZ2nb1FUARd4EBcoidoM0A','2026-03-12','playing',NULL,1773316800000000,1773316800000000,'active',NULL,'two_player',NULL,'medium',3000,'medium-3','GhPt1RGYQaXbjjIap2y1iCAVNVqZYzGihFWrzNJ0fVs',12,'0tT:TH,TS,TS/A:AD,AS,JK 0m6:6H,6S,2S 0mJ:JC,JD,JK 0x4H 1d 1x3S 0d 0x8H 1d 1x7D 0d 0mJ:JD ',NULL,'{"format":1,"version":12,"scoresheet":[],"turn":0,"phase":"play","hands":["5C 9C 9D QD","4C 4S 5C 6D 7H 7H 8D 9D JH JS QC KD AC AC AS 2C 2S"],"sides":[[0,50,[["6","6H 6S 2S",1],["T","TD TH TS TS",0],["J","JC JD JD JK",1],["A","AD AS JK",1]],"3H 3D"],[0,50,[],"3D"]],"pile":"4H 3S 8H 7D","stock":"5D 2H 9H AD 6C JH 2H 4S TH QC KC 2C 7D 7C 8D QH 3C 7S 6D JK TC QD 5S TC 4C 4D QH 9S 8C 9H QS KH 3C 6H 5H KC 6S 5H KS 5S 9C 4D 7S KS AH 3H 3S KD 5D TD 6C 8H 7C QS AH 4H KH 2D 8S 8C JC 8S 2D 9S JS JK","known":["",""],"discards":["4H 8H","3S 7D"],"taken":[1,0],"exposed":[true,false],"new_melds":""}',1,0,0,NULL,'3:0 7:0 ',0);
INSERT INTO "games" VALUES('HyfaphONpp9SYg5t8cCQKu','HfmdhKYJ9j7d1qk3ZnHjFD',NULL,'ranked',NULL,1773316800000000,1773316800000000,'finished',4575,'partnership',NULL,'medium',3000,'medium-3','nhwv_q3YG70jTPCgaRaSC0RfLl6LSyffSKk_hpePzhI',239,'0d 0mK:KC,KH,KS/A:AC,AH,AS 0x6D 1d 1x3S 2d 2mK:KC,2S,2S,JK 2xTC 3d 3mJ:JH,JH,JK 3x3C 0d 0x7D 1d 1m5:5C,5D,5H 1mJ:JS 1x6H 2t6:6D,6S 2m7:7C,7C,7D 2x8C 3d 3m5:5S 3xKH 0t 0m7:7S 0x8C 1d 1mJ:JS,2C,2D 1xKD 2d 2x3C 3d 3xAD 0t 0mK:KD 0x3C 1d 1x8D 2d 2x3S 3d 3xTS 0d 0x8C 1t8:8D,2H 1m8:8D 1x3C 2d 2xJD 3d 3m8:8H,8S,2D 3x3C 0d 0m9:9D,9H,9S 0xTD 1d 1x3S 2d 2m6:6D,6S/9:9C,9H/T:TC,TS,2H 2x4S 1d 1x5C 2d 2x6D 3d 3x5D 0d 0m4:4D,4H,4H,4S/9:9C,9H,2S 0m4:2C 0x5H 1d 1mJ:JS,JS,JK 1x7C 2t7:7D,7S 2m5:5C,5D,5H,5H 2m9:9D,9S 2x6D 3d 3mJ:JH 3x3S 0d 0m9:9C 0x8D 1d 1x7H 2t 2m8:8C,8C,8D 2x6D 3d 3mJ:JC,2H,JK 3x8S 0t 0x6D 1d 1mJ:JH 1xQC 2d 2mA:AC,AH,AS 2x3C 3d 3xAS 0t 0x3C 1d 1x6S 2d 2m7:7S 2x3S 3d 3xKD 0d 0m9:9S 0x6D 1d 1m8:8H,8S,2H,JK/T:TC,TH,JK 1xAC 2d 2mA:AC,AS,2H 2mT:TH,TH,TS 2x5C 3d 3x5S 0t5:5D,5H 0m5:5C 0mT:TC 0mK:KC,KS,2D 0m5:JK 0x4D 1d 1x3C 2d 2x3C 3d 3m9:9S,9S,2D,JK 3xKC 0t 0x3C 1d 1m9:9D,9D 1mQ:QC,QC,QH 1x7H 2t7:7C,7D 2mK:KH 2x3C 3d 3m9:2C 3mQ:QH,QS 3x6H 0d 0m7:7C 0x3C 1d 1x4C 2d 2m7:7S 2x8S 3t8:8C,8H 3x3C 0d 0x4D 1d 1m5:5C,5D,5H 1m8:8C 1x4S 2d 2x8S 3t 3m4:4C,4D,4S 3x3C 0d 0mT:TD 0x6C 1d 1xJC 2d 2x6H 3d 3m9:9C 3x3C 0d 0x8D 1t 1x3C 2d 2xAS 3d 3m9:9C 3xAH 0t 0mA:AS 0x3C 1d 1x3C 2d 2mT:TC,2C 3d 3x3S 0d 0m9:9C,9S,JK/Q:QD,QH,QH 0m5:5C,5H,2C 0m5:JK 0x6C 1d 1m8:8D,8H,2S,JK 1x3S 2d 2m5:5D 2x4D 3d 3m7:7D,7H,7S 3m8:8H 3x6C 0d 0x5D 1d 1m7:7C 1x6D 2t6:6H,6H 2m5:5D,2H 2m6:6C,6C 2m7:7C,7D,7S 2m9:9D 2mQ:QC 2x4D 3d 3m7:7H 3xAC 0d 0x8D 1t 1m8:2H 1x5S 2d 2x3S 3d 3xAC 0d 0m6:2C 0xJH ',1773316800000000,NULL,4,3100,2525,0,NULL,0);
INSERT INTO "games" VALUES('wawWbEufL3lt6kejbCtW6d','WZ2nb1FUARd4EBcoidoM0A',NULL,'playing',NULL,1773316800000000,1773316800000000,'active',NULL,'partnership',NULL,'medium',3000,'medium-3','nhwv_q3YG70jTPCgaRaSC0RfLl6LSyffSKk_hpePzhI',33,'0d 0mK:KC,KH,KS/A:AC,AH,AS 0x6D 1d 1x3S 2d 2mK:KC,2S,2S,JK 2xTC 3d 3mJ:JH,JH,JK 3x3C 0d 0x7D 1d 1m5:5C,5D,5H 1mJ:JS 1x6H 2t6:6D,6S 2m7:7C,7C,7D 2x8C 3d 3m5:5S 3xKH 0t 0m7:7S 0x8C 1d 1mJ:JS,2C,2D 1xKD 2d 2x3C 3d 3xAD ',NULL,'{"format":1,"version":33,"scoresheet":[],"turn":0,"phase":"draw","hands":["9D 9S TD JD","8D 8D QD AH","3S 6D 9C 9H TC JD 2H","7D 8H 8S 9D TS QH 2D"],"sides":[[0,50,[["6","6D 6H 6S",0],["7","7C 7C 7D 7S",0],["K","KC KC KH KH KS 2S 2S JK",3],["A","AC AH AS",0]],""],[0,50,[["5","5C 5D 5H 5S",0],["J","JH JH JS JS 2C 2D JK",3]],"3H"]],"pile":"8C KD 3C AD","stock":"2H 4S AS QC TS 3C 9H KS 6S 7S QH TD 4H AD QS 8C 4C 4C AC JK JK 4S 6C 4D 9S QS 2C 6C 5H 4H 7H 3H TH KD 5D JC 5C QD 8S 3D JC 6H 7H TH 9C 4D 8H TC QC 5S 3D 3S","known":["","","3S 6D TC",""],"discards":["6D 7D 8C","3S 6H KD","TC 8C 3C","3C KH AD"],"taken":[2,0,7,0],"exposed":[true,true,true,true],"new_melds":""}',1,0,0,NULL,NULL,0);
INSERT INTO "games" VALUES('gBsED54HpfC86RfYRcN5B5','WZ2nb1FUARd4EBcoidoM0A',NULL,NULL,NULL,1773316800000000,1773316800000000,'active',NULL,'partnership','{"ask_partner":true}','medium',5000,'medium-2','both-ask-1',380,'0d 0m8:8C,8D,8H/J:JC,JD,JH,JH 0m8:JK 0m8:JK 0x4C 1d 1x3C 2d 2m8:8S 2x4C 3d 3x3C 0d 0x5S 1d 1x3S 2d 2x4S 3d 3x3S 0d 0xTH 1d 1x7C 2d 2xQC 3d 3x5D 0d 0xQS 1d 1m6:6D,6H,6S,2C/7:7D,7H,7S 1xQD 2tQ:QS,2C 2m4:4C,4C,4S 2mQ:QC,QH,QS 2x3C 3d 3m7:7C,7S 3x4H 0t 0x3C 1d 1x9H 2d 2x3C 3d 3xKD 0tK:KC,KH 0x3C 1d 1xKD 2d 2mK:KC,KS,2S,JK 2m8:2H 2x3S 3d 3x8C 0t 0m3:3C,3C,3S/K:KD 0x9H 1d 1x3S 2d 2x4H 3d 3x4D 0d 0x5C 1d 1x4D 2d 2x6D 3d 3x3S 0d 0x7H 1d 1x5D 2d 2x6H 3d 3mJ:JD,JD,JS 3mQ:QC,QC,QD 3x5D 0d 0x7S 1t7:7C,JK 1m4:4D,4D,4H,4S 1m5:5C,5D,5D,5S 1m7:7H 1mJ:JC 1x3S 2d 2m8:8C,8D,2S,2S 2xKH 3d 3x6C 0d 0m8:8H 0mT:TH,TH,2D 0mQ:QD,QH,QS 0x9C 1d 1m5:5H 1x3S 2d 2mT:TC 2x3C 3d 3m5:2H,JK 3m7:7H 3x6D 0d 0x5C 1d 1m4:4C 1x6D 2d 2x9C 3d 3x9H 0d 0x9D 1d 1x6C 2d 2x9H 3d 3m5:5H 3x9S 0d 0xJC 1t 1m5:5C 1m6:6C,6C,6D,6D,6H 1m9:9C,9C,9D,9H,9H,9S 1x3C 2d 2mQ:QH,2C,2C,2D 2xKS 3d 3xAS 0tA:AH,AH 0x3C 1d 1m9:JK 1m7:7D 1x3S 2d 2xJH 3t 3x3C 0d 0x3C 1d 1mJ:JH 1x3S 2d 2x4S 3t 3m3:3C,3C,3S,3S 3xTS 2d 2x3C 3d 3x5H 0d 0x4C 1d 1x5S 2d 2m8:8C,8H,JK/T:TC,TH,TS 2x7H 3t7:7D,7D,2S/9:9H,9H,JK 3m7:7C 3x3C 0d 0m5:5C,5C,5D 0m8:8D 0mT:TH 0mQ:QS,QS,2D 0x4D 1d 1x3C 2d 2x9D 3d 3x3S 0d 0m8:8S 0xJH 1d 1m9:9D 1x4H 2d 2m8:2S,JK 2xKS 3tK:KH,2C 3m4:4C,4D,4H 3m9:9D 3x3C 0d 0xKH 1d 1m9:2H,JK 1m4:4S 1mK:KD 1x8S 2t 2x3C 3d 3m5:5D,5H,5S 3x3C 0d 0xJS 1d 1mK:KC 1xQH 2t 2x3C 3d 3m6:6C,6D,6S 3x3S 0d 0xKD 1t 1m6:6C,6S 1x3C 2d 2x3C 3d 3m7:7S 3xAH 0tA:AD,AS 0x3C 1d 1m6:6D 1x3S 2d 2mA:AD 2x9C 3d 3xJH 0d 0x3C 1d 1xJD 2tJ:JS,2C 2mJ:JH 2x3C 3d 3x8C 0tJ:JS 0x3C 3d 3x3S 0d 0m4:4D,4D,2D/9:9C,9S,JK 0x5S 1d 1mJ:JC,JH,2H/A:AD,AH,AS 1x9H 2t 2m4:4H,4S 2m9:9C,9S 2x3S 3d 3mT:TC,TD,TS 3mJ:JD 3x7H 0d 0xTH 1t 1x3S 2d 2xAH 3d 3m8:8D,8H,8H 3x5D 0d 0x3S 1d 1x7H 2t7:7C,7S 2x3S 3d 3x5S 0d 0xJD 1t 1x3S 2d 2m7:7C 2x3S 3d 3mJ:JS 3xKC 0tK:KD,KS 0x3S 1d 1mJ:2D 1mK:KC,KH,KS 1xQH 2d 2m9:2S 2m6:6C,6C,6H 2x8C 3t 3mQ:QC,QH,QH 3x3S 0d 0m4:4S 0x3S 1d 1mK:KD 1x7S 2t 2m4:2S 2x3S 3d 3x4H 0t 0x3S 1d 1mJ:JC 1x5C 2d 2m5:5D,5H,5S 2x3S 3d 3mQ:QD 3x7D 0t6:6C,6S,JK/A:AC,AS,AS 0x4S 1d 1x3S 2d 2mQ:QC,QH,QS 2x7C 3t7:7D,7S/K:KC,KH,KS/A:AD,AH,JK 3x3S 0d 0m6:6H 0x5D 1d 1mA:AD 1xQS 2d 2x3C 3d 3m7:7H 3x4S 0d 0x4D 1t4:4C,2H 1m4:4S 1x3C 2d 2m9:9H,9S,9S 2x3S 3d 3xQD 0t 0m9:9C 0x3C 1d 1x3S 2d 2m5:5C,5C,5S 2xTS 3d 3x8S 0d 0m9:9H 0x3S 1d 1x3C 2d 2a ',NULL,'{"format":1,"version":380,"scoresheet":[[1,61,0,false,[[445,600,200,100,-75,1270,1270],[60,0,0,0,-155,-95,-95]]],[2,163,3,false,[[280,300,0,0,-40,540,1810],[465,1100,200,100,-90,1775,1680]]],[3,255,0,false,[[425,300,300,100,-55,1070,2880],[340,300,0,0,-40,600,2280]]],[4,333,3,false,[[275,600,200,0,-80,995,3875],[320,300,100,100,-5,815,3095]]]],"turn":0,"phase":"answer","hands":["8D KS","5D 5H 6C 6D 9D TC TH JS QC QS JK","JH 2H 2S","6H 9C TS"],"sides":[[3875,120,[["5","5C 5C 5S",0],["6","6C 6H 6S JK",1],["9","9C 9H 9H 9S 9S",0],["Q","QC QD QH QS",0],["A","AC AH AS AS",0]],"3D"],[3095,120,[["4","4C 4D 4S 2H",1],["7","7C 7D 7H 7S",0],["K","KC KH KS",0],["A","AD AD AH JK",1]],"3H"]],"pile":"3C 3S TS 8S 3S 3C","stock":"2C KD 7D 4D 2S 4S 4H JD 3H 5H TH JC 2D 8D KC 3D 8H QD 4H 7S 8C JH 7C TD 8S JS 8H 2D 6D JD 9D 5S AC KH 4C 5D TD 8C 2C 6S JK JC KD 7H QH TC","known":["","5D QS","",""],"discards":["4S 5D 4D 3C 3S","3S QS 3C 3S 3C","7C 3C 3S TS","3S 4S QD 8S"],"taken":[4,6,0,3],"exposed":[true,true,true,true],"new_melds":"","may_ask":false,"said":null,"told_no":[]}',5,3875,3095,NULL,NULL,1);
INSERT INTO "games" VALUES('jRxfDXD7reyiwhhAe9uMC5','HfmdhKYJ9j7d1qk3ZnHjFD','tournaments/cup/1','ranked',NULL,1773316880000000,1773316880000000,'finished',1055,'partnership','{"hand_size":13}','easy',500,'easy-2','M0ghQEgyKBjrLUHVxbWwGJESYOmCpXMl73XOZn99q8w',69,'0d 0x3S 1d 1mK:KC,KD,KH,2S 1x3C 2d 2mA:AC,AH,JK 2m4:4C,4D,4S 2x5H 3t5:5H,5S 3mK:KH 3mK:JK 3mK:2C 3x3C 0d 0m4:4H,4H,4S 0x5D 1t 1x3C 2d 2m4:JK 2xKC 3t 3xTH 0tT:TD,TD 0x5S 1t 1x7S 2d 2xJS 3tJ:JC,JD 3x3C 0d 0m6:6C,6C,2H 0x7H 1d 1mJ:JD 1x6H 2t 2m6:6D,6S 2mT:TC 2x3C 3d 3x3C 0d 0mJ:JC,JH,2D 0x9D 1d 1mT:TC,TS,TS 1x7H 2t7:7D,7H 2m9:9C,9D,9S 2x3C 3d 3m8:8D,8H,8S 3x3S 0d 0xQS 1d 1m8:8D,8H,8S 1xQS 2d 2x3C 3d 3m8:2S 3xQC 0d 0m6:2D 0xKS ',1773316880000000,NULL,1,1055,1185,1,'1:0 16:0 25:0 34:0 46:0 57:0 68:0 ',0);
INSERT INTO "games" VALUES('E9M3bZKIVGOlphLcbEiqHq','WZ2nb1FUARd4EBcoidoM0A','tournaments/cup/1','playing',NULL,1773316880000000,1773316880000000,'active',NULL,'partnership','{"hand_size":13}','easy',500,'easy-2','M0ghQEgyKBjrLUHVxbWwGJESYOmCpXMl73XOZn99q8w',14,'0d 0x3S 1d 1mK:KC,KD,KH,2S 1x3C 2d 2mA:AC,AH,JK 2m4:4C,4D,4S 2x5H 3t5:5H,5S 3mK:KH 3mK:JK 3mK:2C 3x3C ',NULL,'{"format":1,"version":14,"scoresheet":[],"turn":0,"phase":"draw","hands":["4H 4S 5D 5S 6C 6C 7H 9D TD TD JC JH KS","4C 6H 7S 8D 8S TC TS JD QS","6D 7D 9C 9S JS KC JK","3C 3S 4D 7S 8H 9D TH JC JD QC"],"sides":[[0,50,[["4","4C 4D 4S",0],["A","AC AH JK",1]],""],[0,50,[["5","5H 5H 5S",0],["K","KC KD KH KH 2C 2S JK",3]],"3D 3H 3D"]],"pile":"3C","stock":"4H 6S TC 2H 7H 8D 2D TS 8S QS 8H 3S 2S 2D AH 6D AC JH 2H AS TH QD QD KD JK 3H QC 8C 5D AD 9H 6H JS KS 6S AD AS QH 9H 8C 7C 7C 9C 7D 2C 9S 5C 5C QH","known":["","","","3S 9D"],"discards":["3S","3C","5H","3C"],"taken":[0,0,0,4],"exposed":[false,true,true,true],"new_melds":""}',1,0,0,NULL,'1:0 ',0);
CREATE TABLE identities (
	issuer TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, anonymous BOOLEAN DEFAULT 0, 
	PRIMARY KEY (issuer, subject), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "identities" VALUES('operator','account-1','QsO7cAZR6ewB8LLcTDB1J3',1773316880000000,0);
CREATE TABLE imported_streaks (
	player_id TEXT NOT NULL, 
	current INTEGER NOT NULL, 
	longest INTEGER NOT NULL, 
	last_played DATE, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "imported_streaks" VALUES('QsO7cAZR6ewB8LLcTDB1J3',120,120,'2026-03-11');
CREATE TABLE league_members (
	league_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	player_id TEXT NOT NULL, 
	joined_at BIGINT NOT NULL, 
	retry_key TEXT, 
	PRIMARY KEY (league_id, number), 
	FOREIGN KEY(league_id) REFERENCES leagues (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "league_members" VALUES('F5ac5gfYdVrgo0WI9AP6mW',2,'HfmdhKYJ9j7d1qk3ZnHjFD',1773316800000000,NULL);
INSERT INTO "league_members" VALUES('F5ac5gfYdVrgo0WI9AP6mW',1,'WZ2nb1FUARd4EBcoidoM0A',1773316800000000,NULL);
CREATE TABLE leagues (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	invite_code TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "leagues" VALUES('F5ac5gfYdVrgo0WI9AP6mW','The Friday Club','EXEMKCYWHAFKHTM',1773316800000000);
CREATE TABLE "lines_of_play" (round_id TEXT NOT NULL, line TEXT NOT NULL, game_id TEXT, timing TEXT NOT NULL, PRIMARY KEY (round_id, line), FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE SET NULL) WITHOUT ROWID;
INSERT INTO "lines_of_play" VALUES('tournaments/cup/1','euZXVVCOztDLQne','jRxfDXD7reyiwhhAe9uMC5','[1773316880000, [0, 0, 0, 0, 0, 0, 0]]');
INSERT INTO "lines_of_play" VALUES('tournaments/cup/1','oHA1ggap_cVqwSW','jRxfDXD7reyiwhhAe9uMC5','[1773316880000, [0, 0, 0, 0, 0, 0, 0]]');
CREATE TABLE link_codes (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE operator_keys (
	name TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	scopes TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "operator_keys" VALUES('ca70a301','7f0c1534f9685ce19e659df2f5d4e5ceb2ef8b95ae818d0f35198e203256efdd','read moderate tokens contests sandbox',1773316880000000);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	banned BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, country TEXT, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "players" VALUES('HfmdhKYJ9j7d1qk3ZnHjFD','Zoë 🂡',0,1773230400000000,NULL);
INSERT INTO "players" VALUES('QsO7cAZR6ewB8LLcTDB1J3','Curious Wren',0,1773316880000000,NULL);
INSERT INTO "players" VALUES('WZ2nb1FUARd4EBcoidoM0A','Ana',0,1773230400000000,NULL);
CREATE TABLE ratings (
	player_id TEXT NOT NULL, 
	ruleset TEXT NOT NULL, 
	rating INTEGER NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	games INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	rated_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, ruleset), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE recovery_codes (
	player_id TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "recovery_codes" VALUES('WZ2nb1FUARd4EBcoidoM0A','f6da3539234eaa698b7848abe1d5fb5e3269a7b11b8b612c39867ee61545645b',1773316880000000);
CREATE TABLE reports (
	player_id TEXT NOT NULL, 
	reporter_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, reporter_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(reporter_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "reports" VALUES('WZ2nb1FUARd4EBcoidoM0A','HfmdhKYJ9j7d1qk3ZnHjFD','Ana',1773230400000000);
CREATE TABLE "rounds" (id TEXT NOT NULL, ruleset TEXT NOT NULL, rules TEXT, level TEXT NOT NULL, target INTEGER NOT NULL, computer TEXT NOT NULL, seed TEXT NOT NULL, opens_at BIGINT NOT NULL, ends_at BIGINT NOT NULL, closes_at BIGINT NOT NULL, address_key TEXT, identity_key TEXT, deals TEXT NOT NULL, requires_identity BOOLEAN, closed BOOLEAN NOT NULL, par INTEGER, swept BOOLEAN NOT NULL, PRIMARY KEY (id));
INSERT INTO "rounds" VALUES('2026-03-11','two_player',NULL,'medium',3000,'medium-3','h2TZTgTKjmiIlX3aFkiMXN34TdH8LMVZTK5v2g9ynjk',1773187200000000,1773273600000000,1773280800000000,NULL,NULL,'hidden',NULL,1,2965,1);
INSERT INTO "rounds" VALUES('2026-03-12','two_player',NULL,'medium',3000,'medium-3','GhPt1RGYQaXbjjIap2y1iCAVNVqZYzGihFWrzNJ0fVs',1773273600000000,1773360000000000,1773367200000000,'KTaY8Qm3GrBNEiCeKGBWKJa2zTqm3f5FrQkFfpCCYZ4','kITqR3edqvoHR8OQnPth6BsEmvO1zpRTWna_cD8i8H8','hidden',NULL,0,NULL,0);
INSERT INTO "rounds" VALUES('tournaments/cup/1','partnership','{"hand_size":13}','easy',500,'easy-2','M0ghQEgyKBjrLUHVxbWwGJESYOmCpXMl73XOZn99q8w',1773316880000000,1773403280000000,1773410480000000,'oKRPJoWwhtOU1W6EXDjZYByYJ4YCjQl3UvsUt5krfYU','2XthP200xeMErN--5Hr64L2WILiek4nuf4-6YCSqc5E','hidden',0,0,NULL,0);
CREATE TABLE sandbox (
	id INTEGER NOT NULL, 
	seconds_ahead BIGINT NOT NULL, 
	retry_key TEXT, 
	PRIMARY KEY (id)
);
CREATE TABLE score_counts (
	board TEXT NOT NULL, 
	tier INTEGER NOT NULL, 
	band INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	PRIMARY KEY (board, tier, band)
)
 WITHOUT ROWID

;
INSERT INTO "score_counts" VALUES('2026-03',0,351,1);
INSERT INTO "score_counts" VALUES('2026-03',0,681,1);
INSERT INTO "score_counts" VALUES('2026-03',1,5,1);
INSERT INTO "score_counts" VALUES('2026-03',1,10,1);
INSERT INTO "score_counts" VALUES('2026-03',2,0,2);
INSERT INTO "score_counts" VALUES('2026-03-11',0,351,1);
INSERT INTO "score_counts" VALUES('2026-03-11',0,681,1);
INSERT INTO "score_counts" VALUES('2026-03-11',1,5,1);
INSERT INTO "score_counts" VALUES('2026-03-11',1,10,1);
INSERT INTO "score_counts" VALUES('2026-03-11',2,0,2);
INSERT INTO "score_counts" VALUES('2026-W11',0,351,1);
INSERT INTO "score_counts" VALUES('2026-W11',0,681,1);
INSERT INTO "score_counts" VALUES('2026-W11',1,5,1);
INSERT INTO "score_counts" VALUES('2026-W11',1,10,1);
INSERT INTO "score_counts" VALUES('2026-W11',2,0,2);
INSERT INTO "score_counts" VALUES('all-time',0,351,1);
INSERT INTO "score_counts" VALUES('all-time',0,681,1);
INSERT INTO "score_counts" VALUES('all-time',1,5,1);
INSERT INTO "score_counts" VALUES('all-time',1,10,1);
INSERT INTO "score_counts" VALUES('all-time',2,0,2);
INSERT INTO "score_counts" VALUES('tournaments/cup/1',0,211,1);
INSERT INTO "score_counts" VALUES('tournaments/cup/1',1,3,1);
INSERT INTO "score_counts" VALUES('tournaments/cup/1',2,0,1);
INSERT INTO "score_counts" VALUES('tournaments/cup/all-time',0,211,1);
INSERT INTO "score_counts" VALUES('tournaments/cup/all-time',1,3,1);
INSERT INTO "score_counts" VALUES('tournaments/cup/all-time',2,0,1);
CREATE TABLE "screenings" (game_id TEXT NOT NULL, round_id TEXT NOT NULL, same_address INTEGER, flags TEXT, score INTEGER, verdict TEXT, PRIMARY KEY (game_id), FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "screenings" VALUES('91AgK4kflPTrD8HZM0hKDD','2026-03-12',0,NULL,NULL,NULL);
INSERT INTO "screenings" VALUES('E9M3bZKIVGOlphLcbEiqHq','tournaments/cup/1',1,NULL,NULL,NULL);
INSERT INTO "screenings" VALUES('LQzJyZTdl2FXg0aK33RZis','2026-03-11',0,'[{"code": "too_fast", "message": "flag.too_fast", "detail": "It played 31 turns in 0 s, which is faster than a person can.", "params": {"turns": 31, "seconds": 0}}]',1755,NULL);
INSERT INTO "screenings" VALUES('f9QhBMnEy1boe0XcJqmPok','2026-03-11',1,'[{"code": "too_fast", "message": "flag.too_fast", "detail": "It played 54 turns in 0 s, which is faster than a person can.", "params": {"turns": 54, "seconds": 0}}]',3405,NULL);
INSERT INTO "screenings" VALUES('jRxfDXD7reyiwhhAe9uMC5','tournaments/cup/1',0,'[{"code": "too_fast", "message": "flag.too_fast", "detail": "It played 7 turns in 0 s, which is faster than a person can.", "params": {"turns": 7, "seconds": 0}}]',1055,NULL);
CREATE TABLE seeks (
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	pool TEXT NOT NULL, 
	status TEXT NOT NULL, 
	rating INTEGER NOT NULL, 
	created_at BIGINT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	table_id TEXT, 
	hung_up BOOLEAN NOT NULL, 
	retry_keys TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE sign_ins (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	outcome TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE "spent_attempts" (round_id TEXT NOT NULL, hash TEXT NOT NULL, PRIMARY KEY (round_id, hash)) WITHOUT ROWID;
CREATE TABLE table_seats (
	table_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	misses INTEGER NOT NULL, 
	joined_at BIGINT NOT NULL, 
	retry_key TEXT, 
	PRIMARY KEY (table_id, player_id), 
	FOREIGN KEY(table_id) REFERENCES card_tables (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "table_seats" VALUES('z9BZdo5AijeO8mJTAuTtSU','HfmdhKYJ9j7d1qk3ZnHjFD',0,0,1,1773316800000000,NULL);
INSERT INTO "table_seats" VALUES('z9BZdo5AijeO8mJTAuTtSU','WZ2nb1FUARd4EBcoidoM0A',2,1,0,1773316800000000,NULL);
CREATE TABLE table_totals (
	player_id TEXT NOT NULL, 
	played INTEGER NOT NULL, 
	won INTEGER NOT NULL, played_at BIGINT, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "table_totals" VALUES('HfmdhKYJ9j7d1qk3ZnHjFD',0,0,NULL);
INSERT INTO "table_totals" VALUES('WZ2nb1FUARd4EBcoidoM0A',0,0,NULL);
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, used BOOLEAN DEFAULT 1 NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "tokens" VALUES('3ac689eb8513c684a683e13df208500c80ce01e0fe4c7a073ca9db4cb749b071','HfmdhKYJ9j7d1qk3ZnHjFD',1773230400000000,1);
INSERT INTO "tokens" VALUES('85ebfe6a06c4eeea41db5da0b2e3f3a8f31a131e042b5e65da7e9a38c8bbb84d','WZ2nb1FUARd4EBcoidoM0A',1773230400000000,1);
CREATE TABLE "tournaments" (id TEXT NOT NULL, name TEXT NOT NULL, ruleset TEXT NOT NULL, rules TEXT, level TEXT NOT NULL, target INTEGER NOT NULL, computer TEXT NOT NULL, requires_identity BOOLEAN NOT NULL, timezone TEXT NOT NULL, opens_at BIGINT NOT NULL, ends_at BIGINT NOT NULL, hours INTEGER NOT NULL, every_days INTEGER, ended_after INTEGER, created_at BIGINT NOT NULL, retry_key TEXT, PRIMARY KEY (id));
INSERT INTO "tournaments" VALUES('cup','The Cup','partnership','{"hand_size":13}','easy',500,'easy-2',0,'UTC',1773316880000000,1773403280000000,24,1,NULL,1773316880000000,NULL);
CREATE INDEX tokens_by_player ON tokens (player_id);
CREATE INDEX identities_by_player ON identities (player_id);
CREATE INDEX link_codes_by_player ON link_codes (player_id);
CREATE INDEX sign_ins_by_player ON sign_ins (player_id);
CREATE INDEX link_codes_by_expiry ON link_codes (expires_at);
CREATE INDEX sign_ins_by_expiry ON sign_ins (expires_at);
CREATE INDEX reports_by_reporter ON reports (reporter_id);
CREATE UNIQUE INDEX one_entry_a_board ON entries (player_id, board);
CREATE UNIQUE INDEX recovery_codes_by_hash ON recovery_codes (hash);
CREATE UNIQUE INDEX leagues_by_invite ON leagues (invite_code);
CREATE UNIQUE INDEX once_in_a_league ON league_members (player_id, league_id);
CREATE UNIQUE INDEX challenge_members_by_game ON challenge_members (game_id);
CREATE UNIQUE INDEX once_in_a_challenge ON challenge_members (player_id, challenge_id);
CREATE UNIQUE INDEX operator_keys_by_hash ON operator_keys (hash);
CREATE INDEX feed_by_time ON feed (at);
CREATE UNIQUE INDEX feed_by_id ON feed (id) WHERE id IS NOT NULL;
CREATE INDEX feed_to_number ON feed (serial) WHERE id IS NULL;
CREATE INDEX operator_actions ON feed (serial) WHERE type = 'operator_acted';
CREATE INDEX players_by_name ON players (lower(name), id);
CREATE INDEX seats_by_player ON table_seats (player_id);
CREATE INDEX action_notes_by_player ON action_notes (player_id);
CREATE INDEX leagues_by_age ON leagues (created_at, id);
CREATE INDEX boards_to_close ON boards (final, closes_at);
CREATE INDEX rounds_to_close ON rounds (closed, closes_at);
CREATE INDEX rounds_to_sweep ON rounds (swept, closed);
CREATE INDEX games_by_player ON games (player_id, created_at, id);
CREATE UNIQUE INDEX one_attempt_a_round ON games (player_id, round_id) WHERE round_id IS NOT NULL AND standing <> 'practice';
CREATE INDEX results ON games (round_id, score) WHERE score IS NOT NULL AND round_id IS NOT NULL AND standing <> 'practice';
CREATE INDEX active_games ON games (player_id) WHERE status = 'active';
CREATE UNIQUE INDEX one_game_a_retry_key ON games (player_id, retry_key) WHERE retry_key IS NOT NULL;
CREATE INDEX flagged ON screenings (round_id, score) WHERE flags IS NOT NULL;
CREATE INDEX undecided ON screenings (round_id, score) WHERE flags IS NOT NULL AND verdict IS NULL;
CREATE INDEX lines_by_game ON lines_of_play (game_id);
CREATE UNIQUE INDEX challenges_by_invite ON challenges (invite_code);
CREATE INDEX challenges_to_close ON challenges (closed, closes_at);
CREATE INDEX tournaments_by_age ON tournaments (created_at, id);
CREATE UNIQUE INDEX tables_by_invite ON card_tables (invite_code);
CREATE UNIQUE INDEX tables_by_game ON card_tables (game_id);
CREATE INDEX tables_by_deadline ON card_tables (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX tables_by_rematch ON card_tables (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE INDEX forgiven_by_player ON forgiven_days (player_id, date);
CREATE INDEX forgiven_by_age ON forgiven_days (created_at, id);
CREATE INDEX seeks_by_player ON seeks (player_id);
CREATE INDEX seeks_by_expiry ON seeks (status, expires_at);
CREATE INDEX seeks_by_rating ON seeks (pool, rating, created_at) WHERE status = 'waiting';
COMMIT;
