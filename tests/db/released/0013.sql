BEGIN TRANSACTION;
CREATE TABLE action_notes (
	serial INTEGER NOT NULL, 
	player_id TEXT, 
	about TEXT NOT NULL, 
	PRIMARY KEY (serial), 
	FOREIGN KEY(serial) REFERENCES feed (serial) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "action_notes" VALUES(14,'1qR03antGsAPyFCTiVZGdp','Renamed the league “The Tuesday Club” to “The Friday Club”.');
INSERT INTO "action_notes" VALUES(15,'ZCLVrqAKJcscszjhliEH3N','Handed a league to “Ana” #GK5S.');
CREATE TABLE "address_counts" (round_id TEXT NOT NULL, hash TEXT NOT NULL, attempts INTEGER NOT NULL, PRIMARY KEY (round_id, hash)) WITHOUT ROWID;
INSERT INTO "address_counts" VALUES('2026-03-12','13e64fb4599f8caba5d855dc1ffc4bc4',1);
INSERT INTO "address_counts" VALUES('tournaments/cup/1','efcf66f6fa17a731cfd41fffec016a3e',2);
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
INSERT INTO "boards" VALUES('2026-03',2,0,3156636747802353927,1775008800000000,0);
INSERT INTO "boards" VALUES('2026-03-11',2,0,1164156090893578014,1773280800000000,1);
INSERT INTO "boards" VALUES('2026-03-12',0,0,9040497807180541793,1773367200000000,0);
INSERT INTO "boards" VALUES('2026-W11',2,0,7773237742876350819,1773626400000000,0);
INSERT INTO "boards" VALUES('all-time',2,0,1464174834758800928,NULL,0);
INSERT INTO "boards" VALUES('tournaments/cup/1',1,1,2238328514029026936,1773410480000000,0);
INSERT INTO "boards" VALUES('tournaments/cup/all-time',1,1,5317212357085813838,NULL,0);
CREATE TABLE "card_tables" (id TEXT NOT NULL, invite_code TEXT NOT NULL, status TEXT NOT NULL, revision INTEGER NOT NULL, removed TEXT NOT NULL, turn_seconds INTEGER NOT NULL, turn INTEGER, deadline BIGINT, rematch_of TEXT, asker_seat INTEGER, created_at BIGINT NOT NULL, changed_at BIGINT NOT NULL, active_at BIGINT NOT NULL, stayed TEXT NOT NULL, game_id TEXT NOT NULL, game_status TEXT NOT NULL, people TEXT NOT NULL, dealt_at BIGINT, ruleset TEXT NOT NULL, rules TEXT, level TEXT NOT NULL, target INTEGER NOT NULL, computer TEXT NOT NULL, seed TEXT NOT NULL, version INTEGER NOT NULL, log TEXT NOT NULL, finished_at BIGINT, state TEXT, hand_number INTEGER NOT NULL, our_total INTEGER NOT NULL, their_total INTEGER NOT NULL, winner INTEGER, earlier_state TEXT, pool TEXT, forfeited TEXT DEFAULT '' NOT NULL, ratings TEXT, PRIMARY KEY (id));
INSERT INTO "card_tables" VALUES('gyrvWyCGbABkhrn5C4p44U','JXECPHQH2KM99M9','playing',6,'',60,2,1773316960000000,NULL,NULL,1773316800000000,1773316880000000,1773316880000000,'','vKE1YLM3kqwB3NI77Wx6C7','active','02',1773316800000000,'partnership','{"ask_partner":true}','easy',500,'easy-2','n6VWh74KTJwz5v2vHz6MNNYvXZJoh8y7ywEgYgls4jA',7,'0d* 0mA:AD,AD,JK* 0x5D* 1d 1m8:8C,8D,8S,2S 1x3C 2d ',NULL,'{"format":1,"version":7,"scoresheet":[],"turn":2,"phase":"play","hands":["6D 9D 9H TC TS JS QD KS","3S 4D 6H 7S 9C TS AC","5C 5H 5S 6C 7C 7H 9D QH KH AS 2D JK","4D 4H 5S 6D 7D 7D 7S TD JC JD JS"],"sides":[[0,50,[["A","AD AD JK",1]],"3D"],[0,50,[["8","8C 8D 8S 2S",1]],""]],"pile":"QS 5D 3C","stock":"7H KH AH TC 9S 6C TH JC 3C AC TD 8H 4C 9C 5H 8D 8H 4C 8C 2C QH QC 2C 2S 3H JK KC KD KS TH 6S 4S 4H 3S 2H 8S 5D 2H 4S 6S 3H 6H QS KC 5C JD 3D 2D JH KD AH JK AS QD JH 9S 9H QC 7C","known":["","","",""],"discards":["5D","3C","",""],"taken":[0,0,0,0],"exposed":[true,true,false,false],"new_melds":"","may_ask":true,"said":null,"told_no":[]}',1,0,0,NULL,'{"format":1,"version":6,"scoresheet":[],"turn":2,"phase":"draw","hands":["6D 9D 9H TC TS JS QD KS","3S 4D 6H 7S 9C TS AC","5C 5H 5S 6C 7H 9D QH KH AS 2D JK","4D 4H 5S 6D 7D 7D 7S TD JC JD JS"],"sides":[[0,50,[["A","AD AD JK",1]],"3D"],[0,50,[["8","8C 8D 8S 2S",1]],""]],"pile":"QS 5D 3C","stock":"7C 7H KH AH TC 9S 6C TH JC 3C AC TD 8H 4C 9C 5H 8D 8H 4C 8C 2C QH QC 2C 2S 3H JK KC KD KS TH 6S 4S 4H 3S 2H 8S 5D 2H 4S 6S 3H 6H QS KC 5C JD 3D 2D JH KD AH JK AS QD JH 9S 9H QC 7C","known":["","","",""],"discards":["5D","3C","",""],"taken":[0,0,0,0],"exposed":[true,true,false,false],"new_melds":"","may_ask":false,"said":null,"told_no":[]}',NULL,'',NULL);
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
INSERT INTO "challenge_members" VALUES('Cup60m13g2bDUR0pONAETW',0,'1qR03antGsAPyFCTiVZGdp','LT2TNMLtKMMakMzCM9MWlJ',1,'[[835, 1115], [1660, 485], [1075, 880]]',1773316800000000,NULL);
INSERT INTO "challenge_members" VALUES('Cup60m13g2bDUR0pONAETW',1,'ZCLVrqAKJcscszjhliEH3N','SDljouSVcXeJcS9bZR7EEY',1,NULL,1773316800000000,NULL);
INSERT INTO "challenge_members" VALUES('7kt9EMvjwMUeXKxV5cs9Oc',0,'ZCLVrqAKJcscszjhliEH3N',NULL,0,NULL,1773316800000000,NULL);
CREATE TABLE "challenges" (id TEXT NOT NULL, invite_code TEXT NOT NULL, ruleset TEXT NOT NULL, rules TEXT, level TEXT NOT NULL, target INTEGER NOT NULL, computer TEXT NOT NULL, seed TEXT NOT NULL, created_at BIGINT NOT NULL, closes_at BIGINT NOT NULL, closed BOOLEAN NOT NULL, hours INTEGER NOT NULL, rematch_id TEXT, PRIMARY KEY (id));
INSERT INTO "challenges" VALUES('Cup60m13g2bDUR0pONAETW','C82TW96QYNKKKFT','partnership',NULL,'medium',3000,'medium-3','7uaTr3-s7OgvLh4UrUmPrY99-_n5z6g0l9AojUxBB0o',1773316800000000,1773576000000000,0,72,NULL);
INSERT INTO "challenges" VALUES('7kt9EMvjwMUeXKxV5cs9Oc','8JHJ4CREKAC4494','two_player','{"hand_size":13}','medium',500,'medium-3','3NaXlLrJiZq5V9jUgJ7cpguXCbhuK_bfSyBOcd-Jsm0',1773316800000000,1773576000000000,0,72,NULL);
CREATE TABLE day_counts (
	date DATE NOT NULL, 
	what TEXT NOT NULL, 
	slot INTEGER NOT NULL, 
	count INTEGER NOT NULL, 
	PRIMARY KEY (date, what, slot)
)
 WITHOUT ROWID

;
INSERT INTO "day_counts" VALUES('2026-03-11','attempts',2,2);
INSERT INTO "day_counts" VALUES('2026-03-11','ended',2,1);
INSERT INTO "day_counts" VALUES('2026-03-11','ended',5,1);
INSERT INTO "day_counts" VALUES('2026-03-11','flagged',2,1);
INSERT INTO "day_counts" VALUES('2026-03-11','flagged',4,1);
INSERT INTO "day_counts" VALUES('2026-03-11','new_players',6,1);
INSERT INTO "day_counts" VALUES('2026-03-11','new_players',7,1);
INSERT INTO "day_counts" VALUES('2026-03-11','returned_in_week',7,1);
INSERT INTO "day_counts" VALUES('2026-03-11','returned_next_day',7,1);
INSERT INTO "day_counts" VALUES('2026-03-11','undecided',4,1);
INSERT INTO "day_counts" VALUES('2026-03-11','undecided',5,1);
INSERT INTO "day_counts" VALUES('2026-03-12','attempts',7,1);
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
INSERT INTO "entries" VALUES('2026-03',-2165,1773230400000000,'ZCLVrqAKJcscszjhliEH3N','Ana',1,0,NULL,NULL);
INSERT INTO "entries" VALUES('2026-03',-1395,1773230400000000,'1qR03antGsAPyFCTiVZGdp','Zoë 🂡',1,0,NULL,NULL);
INSERT INTO "entries" VALUES('2026-03-11',-2165,1773230400000000,'ZCLVrqAKJcscszjhliEH3N','Ana',1,0,'71Ej0Tlxr7UvElWmP8lwXO',NULL);
INSERT INTO "entries" VALUES('2026-03-11',-1395,1773230400000000,'1qR03antGsAPyFCTiVZGdp','Zoë 🂡',1,0,'LILiFP6kpONlkZLiTyJVvK',NULL);
INSERT INTO "entries" VALUES('2026-W11',-2165,1773230400000000,'ZCLVrqAKJcscszjhliEH3N','Ana',1,0,NULL,NULL);
INSERT INTO "entries" VALUES('2026-W11',-1395,1773230400000000,'1qR03antGsAPyFCTiVZGdp','Zoë 🂡',1,0,NULL,NULL);
INSERT INTO "entries" VALUES('all-time',-2165,1773230400000000,'ZCLVrqAKJcscszjhliEH3N','Ana',1,0,NULL,NULL);
INSERT INTO "entries" VALUES('all-time',-1395,1773230400000000,'1qR03antGsAPyFCTiVZGdp','Zoë 🂡',1,0,NULL,NULL);
INSERT INTO "entries" VALUES('tournaments/cup/1',-1825,1773316880000000,'1qR03antGsAPyFCTiVZGdp','Zoë 🂡',1,1,'96ZqknC3ggb0KMd6FdmFIN',NULL);
INSERT INTO "entries" VALUES('tournaments/cup/all-time',-1825,1773316880000000,'1qR03antGsAPyFCTiVZGdp','Zoë 🂡',1,1,NULL,NULL);
CREATE TABLE feed (
	serial INTEGER NOT NULL, 
	id BIGINT, 
	type TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	fields TEXT NOT NULL, 
	PRIMARY KEY (serial)
);
INSERT INTO "feed" VALUES(1,NULL,'game_finished',1773230400000000,'{"game_id": "71Ej0Tlxr7UvElWmP8lwXO", "player_id": "ZCLVrqAKJcscszjhliEH3N", "kind": "daily", "won": false, "score": 2165, "ruleset": "two_player", "level": "medium", "known_deal": false}');
INSERT INTO "feed" VALUES(2,NULL,'result_ranked',1773230400000000,'{"game_id": "71Ej0Tlxr7UvElWmP8lwXO", "player_id": "ZCLVrqAKJcscszjhliEH3N", "date": "2026-03-11", "score": 2165}');
INSERT INTO "feed" VALUES(3,NULL,'game_finished',1773230400000000,'{"game_id": "LILiFP6kpONlkZLiTyJVvK", "player_id": "1qR03antGsAPyFCTiVZGdp", "kind": "daily", "won": false, "score": 1395, "ruleset": "two_player", "level": "medium", "known_deal": false}');
INSERT INTO "feed" VALUES(4,NULL,'result_ranked',1773230400000000,'{"game_id": "LILiFP6kpONlkZLiTyJVvK", "player_id": "1qR03antGsAPyFCTiVZGdp", "date": "2026-03-11", "score": 1395}');
INSERT INTO "feed" VALUES(5,NULL,'day_closed',1773316800000000,'{"date": "2026-03-11", "held": 0, "undecided": 2}');
INSERT INTO "feed" VALUES(6,NULL,'challenge_joined',1773316800000000,'{"challenge_id": "Cup60m13g2bDUR0pONAETW", "player_id": "ZCLVrqAKJcscszjhliEH3N"}');
INSERT INTO "feed" VALUES(7,NULL,'game_finished',1773316800000000,'{"game_id": "LT2TNMLtKMMakMzCM9MWlJ", "player_id": "1qR03antGsAPyFCTiVZGdp", "kind": "challenge", "won": true, "score": 5090, "ruleset": "partnership", "level": "medium", "known_deal": false}');
INSERT INTO "feed" VALUES(8,NULL,'table_joined',1773316800000000,'{"table_id": "gyrvWyCGbABkhrn5C4p44U", "player_id": "ZCLVrqAKJcscszjhliEH3N"}');
INSERT INTO "feed" VALUES(9,NULL,'table_dealt',1773316800000000,'{"table_id": "gyrvWyCGbABkhrn5C4p44U", "player_id": "1qR03antGsAPyFCTiVZGdp"}');
INSERT INTO "feed" VALUES(10,NULL,'table_dealt',1773316800000000,'{"table_id": "gyrvWyCGbABkhrn5C4p44U", "player_id": "ZCLVrqAKJcscszjhliEH3N"}');
INSERT INTO "feed" VALUES(11,NULL,'operator_acted',1773316880000000,'{"key": "5bda9530", "action": "create_tournament", "target": "cup"}');
INSERT INTO "feed" VALUES(12,NULL,'game_finished',1773316880000000,'{"game_id": "96ZqknC3ggb0KMd6FdmFIN", "player_id": "1qR03antGsAPyFCTiVZGdp", "kind": "tournament", "won": true, "score": 1825, "ruleset": "partnership", "level": "easy", "known_deal": false}');
INSERT INTO "feed" VALUES(13,NULL,'round_result_ranked',1773316880000000,'{"game_id": "96ZqknC3ggb0KMd6FdmFIN", "player_id": "1qR03antGsAPyFCTiVZGdp", "tournament_id": "cup", "round": 1, "score": 1825}');
INSERT INTO "feed" VALUES(14,NULL,'operator_acted',1773316880000000,'{"key": "5bda9530", "action": "rename_league", "target": "0NzdNofwgHpb1DHx8PzWtj"}');
INSERT INTO "feed" VALUES(15,NULL,'operator_acted',1773316880000000,'{"key": "5bda9530", "action": "hand_over_league", "target": "0NzdNofwgHpb1DHx8PzWtj"}');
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
INSERT INTO "games" VALUES('71Ej0Tlxr7UvElWmP8lwXO','ZCLVrqAKJcscszjhliEH3N','2026-03-11','ranked',NULL,1773230400000000,1773230400000000,'finished',2165,'two_player',NULL,'medium',3000,'medium-3','okKTPXWu_RCGsYLSyfNuspos_wuh-n0yZylfA7yyb_U',255,'0d 0m5:5C,5D,5S/9:9D,9H,9S/A:AD,AD,AH,AS 0m6:6D,6S,2D 0xQD 1d 1xTD 0d 0mA:AC 0xTH 1tT:TH,TS,2D 1mT:TD 1xQD 0d 0x4S 1d 1m5:5C,5H,5S 1mJ:JC,JD,JH 1x9C 0t 0xQH 1d 1m8:8H,8H,8S 1mJ:JS 1x9S 0t 0x4S 1d 1m5:5D 1mK:KC,KH,KS 1x7D 0d 0m6:6D 0xQH 1d 1mT:JK,JK 1x4D 0d 0mA:2S 0mA:AC 0x7D 1d 1x7S 0d 0x3S 1d 1m8:8C 1xAH 0t 0m7:7D,7D,7H,7S 0m4:4D,4H,4S 0mQ:QD,QD,QH 0xKD 1d 1x4D 0t 0x3S 1d 1xQH 0t 0xKD 1d 1m8:8D,2H,2S 1x9C 0t 0x3S 1d 1m8:8S 1x4C 0t 0x3S 1d 1m8:8D 1x4H 0t 0x3S 1d 1m5:5H/6:6C,6H,2C/J:JS 1x9H 1d 1x6C 0d 0m5:5C,5D,5S/T:TC,TC,JK 0mJ:JD,JS,2C 0x9H 1d 1x9S 0d 0m4:4C,4S,4S 0xQH 1d 1xQC 0d 0x6S 1d 1xKC 0d 0m7:7D,7H,7S 0m5:5H 0x3C 1d 1x8C 0d 0mJ:JS 0x8S 1t8:8C,8D,2S 1m8:8C,8H,JK 1m4:4C,4D,4H 1x3C 0d 0xKD 1d 1m7:7C,7D,7H 1m9:9C,9H,9S 1xKC 0d 0mQ:QC,QH,QS 0xAD 1d 1xKC 0d 0m5:5D 0xKS 1d 1m6:6C,6H,6S 1xAH 0d 0x9S 1d 1mQ:QC,QD,QH 1x3C 0d 0xAC 1d 1m5:5C,5S,JK/7:7S,2C,2D,2D/T:TS,TS,2S/J:JD,JH,2H 1xKS 0d 0mA:AD,AH,JK 0m7:7D,7S,JK 0x5H 1d 1x3C 0d 0x4H 1d 1m8:8D,8H,8H/A:AC,AS,AS 1x3S 0d 0m7:7D 0xQD 1d 1x5D 0d 0mA:2C 0mT:TC,TC,TH 0x3S 1d 1m6:6C,6D,6H 1x4D 0d 0mJ:JH,JS,2H 0x3C 1d 1m9:9C,9H,9S 1xKC 0d 0mJ:JC 0xQS 1d 1m6:6D 1xQC 0d 0mT:TD 0mA:AC 0x9C 1t 1m5:5C,5D,5H 1mQ:QC,QD,QS 1x3C 0d 0x6C 1d 1m9:9H 1mQ:QD 1x3C 0d 0mT:2C 0m4:4C,4S,4S 0x8S 1d 1m9:JK,JK 1mK:KC,KC,KD 1x3S 0d 0m4:4D 0x5C 1t 1m6:6C 1m8:8S 1x3C 0d 0xKH 1d 1mQ:QS 1mA:AD 1x3C 0d 0x8C 1d 1m5:5S 1mJ:JC,JH,JS 1x3S 0d 0m7:7H 0xKS 1t 1m8:8C 1mK:KH 1x3C 0d 0x5S 1d 1x3C 0d 0m4:2S 0xKS 1d 1m4:4D,4H,4H 1mJ:JD 1x3S 0d 0m6:6H,6S,6S 0m4:4C 0x8C 1d 1m5:5D,2S 1m8:2D,2H 1m9:9D 1x3S 0d 0m7:7S 0mT:TH 0x8S 1d 1m8:8D 1mA:AH 1xTD 0t 0x3C 1d 1mQ:QH 1xTS 0t 0x8C 1d 1m7:7C,7C,7H/J:JD ',1773230400000000,NULL,3,2165,4060,1,'3:0 8:0 13:0 19:0 25:0 32:0 39:0 43:0 51:0 55:0 59:0 64:0 69:0 74:0 83:0 88:0 92:0 98:0 103:0 109:0 116:0 121:0 126:0 131:0 138:0 142:0 148:0 154:0 160:0 166:0 173:0 179:0 187:0 194:0 200:0 206:0 213:0 219:0 224:0 232:0 241:0 247:0 252:0 ',0);
INSERT INTO "games" VALUES('LILiFP6kpONlkZLiTyJVvK','1qR03antGsAPyFCTiVZGdp','2026-03-11','ranked',NULL,1773230400000000,1773230400000000,'finished',1395,'two_player',NULL,'medium',3000,'medium-3','okKTPXWu_RCGsYLSyfNuspos_wuh-n0yZylfA7yyb_U',247,'0d 0m5:5C,5D,5S/9:9D,9H,9S/A:AD,AD,AH,AS 0m9:2D 0x3S 1d 1xTD 0d 0mA:AC 0xTH 1tT:TH,TS,2D 1mT:TD 1x3S 0d 0xKD 1d 1m5:5C,5H,5S 1mJ:JC,JD,JH 1xKH 0d 0x4S 1d 1m5:5D 1xKC 0d 0m6:6D,6D,6S 0xJS 1t 1mK:KC,KD,KH,KS 1x3S 0d 0m9:2H 0x4D 1d 1mT:JK,JK 1x4S 0d 0mA:AH 0m9:9C 0xQH 1d 1m7:7D,7H,7S 1xQD 0d 0m6:6C 0x4H 1d 1x4D 0d 0m6:6H 0xQD 1d 1m8:8D,8H,8S 1xQH 0d 0m8:8C,8H,8S 0x7D 1d 1m5:2C,2S,2S/8:8D/9:9C,9H,9S 1xAC 1d 1x6C 0d 0m5:5C,5D,5S/T:TC,TC,JK 0m4:4C,4S,2C 0x9H 1d 1x9S 0d 0m4:4S 0x8S 1t8:8C,8D,2S 1m8:8H 1x6C 0d 0mJ:JD,JS,2C 0x6S 1d 1m9:9H,9S,9S 1xQC 0tQ:QH,QS 0x6S 1d 1m4:4C,4D,4H 1xKC 0d 0m7:7H,7H,7S 0m5:5H 0x3C 1d 1m8:8C,JK 1xAH 0d 0mJ:JS 0xQC 1d 1x6C 0d 0m7:7C 0x9C 1t 1x3C 0d 0mQ:QH 0xAD 1d 1m9:2D,2S,JK 1mK:KC,KC,KD 1xAH 0d 0m5:5D 0x6C 1d 1m6:6C,6H,6S 1xQC 0t 0xAD 1d 1m9:9D 1x3S 0d 0mQ:QD 0xKS 1d 1m9:9H 1xAC 0d 0m7:7S 0x3C 1d 1m8:8D 1mJ:JD,JH,JH 1xTS 0t 0mA:AC,AD,AH 0x6C 1d 1m5:5C,5S,2H/6:6S/7:7D,7D,2D/K:KH 1xTS 0d 0mA:AD,AH,JK 0mA:JK 0x3C 1d 1x3C 0d 0xJS 1d 1m8:8D,8H,8H/A:AC,AS,AS 1x3S 0d 0m7:7D,7D,7S 0x4H 1t4:4D,2S 1x3C 0d 0x3S 1d 1x3C 0d 0xJC 1tJ:JH,JS 1x3C 0d 0mT:TC,TC,2H 0xJH 1d 1x3C 0d 0xJC 1d 1m6:6C,6D,6H 1x3S 0d 0mA:AC 0mT:TD 0xQS 1d 1m5:5C,5C,5D 1x3S 0d 0m9:9C,9H,9S 0xKC 1tK:KC,2C 1mJ:JC,JH 1mQ:QC,QH,QS 1x3C 0d 0mQ:QD,QD,2C 0m4:4C,4S,4S 0x5H 1d 1mK:KD 1x3C 0d 0m4:4D 0xKH 1d 1m8:8C 1m9:9C,9H,9S 1x3S 0d 0mA:AD 0mQ:QS 0x6D 1t 1m5:5H 1mK:KH 1x3C 0d 0x8C 1d 1m5:5S 1mJ:JS 1x3C 0d 0m7:7H 0x8S 1d 1m6:6H 1m8:8S 1x3S 0d 0m7:2H 0m7:7C 0x6C 1d 1mJ:JK 1mK:KS,JK 1m8:2D,2S 1x3S 0d 0m4:4H 0x5S 1d 1m4:4C 1m6:6S 1xTD 0t 0x3S 1d 1m5:5D 1m9:9D 1xTH 0t 0xJD 1t 1x7C ',1773230400000000,NULL,3,1395,4305,1,'3:0 8:0 13:0 19:0 25:0 31:0 38:0 44:0 49:0 55:0 64:0 69:0 75:0 80:0 87:0 93:0 98:0 103:0 110:0 115:0 121:0 127:0 134:0 141:0 145:0 151:0 155:0 159:0 164:0 168:0 175:0 181:0 189:0 195:0 203:0 209:0 216:0 224:0 232:0 238:0 244:0 ',0);
INSERT INTO "games" VALUES('ryE4YGiZ5PI1Ojz40TBELu','ZCLVrqAKJcscszjhliEH3N',NULL,NULL,NULL,1773316800000000,1773316800000000,'active',NULL,'partnership',NULL,'hard',5000,'hard-3','C31fSuGdCOm_-CjtGYxi-0jvEFlwDHwpoyMK3tgmPBc',36,'0d 0m8:8C,8S,JK 0x3S 1d 1mK:KD,KS,2H,2S 1x3C 2d 2m8:8D,8H 2mJ:JC,JD,JH 2x6H 3d 3mA:AD,AD,AS 3m4:4C,4D,4H 3x7D 0d 0mJ:JC,JH 0x5H 1d 1m4:4D,4H 1mK:KH 1x6D 2d 2x7H 3d 3m4:4S,JK 3x5S 0d 0x6S 1d 1mA:AC 1x4C 2d 2x5D 3d 3mK:KS 3x5S ',NULL,'{"format":1,"version":36,"scoresheet":[],"turn":0,"phase":"draw","hands":["7C 9H TS QC QH AH","5D 9S QC","9S TD QS AC AH 2C","QD QS"],"sides":[[0,50,[["8","8C 8D 8H 8S JK",1],["J","JC JC JD JH JH",0]],""],[0,50,[["4","4C 4D 4D 4H 4H 4S JK",1],["K","KD KH KS KS 2H 2S",2],["A","AC AD AD AS",0]],"3H"]],"pile":"5C 3S 3C 6H 7D 5H 6D 7H 5S 6S 4C 5D 5S","stock":"3S 2D 3C KC 7H 8S TH 9D 5C TS 7S 9C 5H 8C TD 8H 7C KH JD KD 3D QD TC 9H 6D TC 2D KC JK 2S 3H 4S 6S 6H 2C 6C 6C 8D 3D QH 7S 2H TH 7D JK 9D AS JS 9C JS","known":["","","",""],"discards":["3S 5H 6S","3C 6D 4C","6H 7H 5D","7D 5S 5S"],"taken":[0,0,0,0],"exposed":[true,true,true,true],"new_melds":""}',1,0,0,NULL,NULL,0);
INSERT INTO "games" VALUES('scg6S4qMAMy1k0LPrLuoHX','ZCLVrqAKJcscszjhliEH3N','2026-03-12','playing',NULL,1773316800000000,1773316800000000,'active',NULL,'two_player',NULL,'medium',3000,'medium-3','vbg1C1xDfLbqDigiWbQCwN79mHK2Tot3IFn0PSJK_go',12,'0d 0m8:8C,8C,8H/Q:QD,QS,JK 0mK:KD,KS,2C 0m8:2C 0x3S 1d 1x3S 0d 0mA:AD,AS,JK 0x5H 1d 1x6C ',NULL,'{"format":1,"version":12,"scoresheet":[],"turn":0,"phase":"draw","hands":["6C 9D TD JS","4S 5C 5S 6D 6S 7C 8D 9C JD QC KH KS AD 2D 2D 2H JK"],"sides":[[0,50,[["8","8C 8C 8H 2C",1],["Q","QD QS JK",1],["K","KD KS 2C",1],["A","AD AS JK",1]],""],[0,50,[],"3H 3D 3D"]],"pile":"6H 3S 3S 5H 6C","stock":"TH 9S TH JH KC TS 7S 4C TC 7H 7C 7H JK 9H JC JH AS 2S 6D 2H 7D 7S 9D AC 4D 4S QS KC 5D KH 4D 4H 6S 4H 2S 9H AH QC JD 3C QH KD 9S TS 8D 9C 5D 6H 8S 8S 5H 7D QD AH 3H 5C TC JS JC QH 4C 3C 8H TD 5S AC","known":["",""],"discards":["3S 5H","3S 6C"],"taken":[0,0],"exposed":[true,false],"new_melds":""}',1,0,0,NULL,'4:0 9:0 ',0);
INSERT INTO "games" VALUES('LT2TNMLtKMMakMzCM9MWlJ','1qR03antGsAPyFCTiVZGdp',NULL,'ranked',NULL,1773316800000000,1773316800000000,'finished',5090,'partnership',NULL,'medium',3000,'medium-3','7uaTr3-s7OgvLh4UrUmPrY99-_n5z6g0l9AojUxBB0o',277,'0d 0mA:AC,AS,JK 0mA:2H 0mA:2S 0x5D 1d 1x7C 2t7:7H,2D 2x6C 3d 3x3S 0d 0m7:7H 0m7:2C 0x6D 1d 1x4S 2d 2x4H 3d 3x5D 0d 0x4C 1d 1x6D 2d 2x3C 3d 3x4S 0d 0x5C 1d 1mQ:QC,QS,QS,2C 1x6S 2d 2mA:AH,AS 2x4C 3d 3mQ:QH 3x6H 0d 0x4D 1d 1x6S 2d 2x5D 3t5:5H,5S 3m4:4C,4C,4D,4H,4S,4S 3m5:5C,5D 3m6:6C,6D,6D,6H,6S,6S 3x3C 0d 0x8H 1d 1m5:5C 1x9S 2d 2m7:7D 2x9H 3d 3x3S 0d 0x9D 1d 1x3C 2d 2mK:KC,KH,KS 2xJC 3tJ:JC,JD 3m9:9D,9D,9H,9S 3x3C 0d 0mK:KD 0x8C 1d 1m7:7C,7S,7S 1mJ:JS 1xTC 2d 2m7:2D 2xJD 3t 3m7:7D 3m8:8C,8D,8H 3mT:TC,TC,TH 3x3C 0d 0x9S 1d 1m6:6H/8:8C/T:TH 1d 1x5D 2d 2mK:KC,KD,KS,2S 2x9H 3d 3xKS 0d 0m5:5C,5S,2D 0mQ:QC,QH,QS 0m5:2D 0x3S 1d 1xQC 2d 2mQ:QD 2xJC 3d 3x5S 0d 0x6C 1d 1x6H 2d 2x7D 3d 3xKH 0d 0x6D 1d 1x3C 2d 2x7H 3d 3xKC 0d 0x6S 1d 1xTS 2tT:TC,TD 2mK:KC,KH,KS 2m5:5D,5S,JK 2m6:6C,6D,6H,6S 2mQ:QC 2x3C 3d 3x3S 0d 0mT:TH 0x7C 1t7:7D,7S/A:AD,AS,2S 1x3C 2d 2mT:TD 2x4H 3d 3m7:7C,7H 3mA:AC 3x5H 0t 0x3C 1d 1mA:AH,2C,JK 1x3S 2d 2mQ:QH,2H 2x3S 3d 3xKD 0t 0x3C 1d 1x6H 2d 2xJC 3tJ:JC,2C 3x3C 0d 0x3S 1d 1mJ:JD,JH 1xQS 2d 2m6:6C 2x9C 3d 3x9S 0d 0mT:TC 0x3S 1d 1x8H 2t8:8D,8H 2m3:3C,3S,3S/7:7D,7H,JK/9:9C,9H,9S/Q:QS 2d 2mJ:JD,JD,2S,JK 2x5D 3d 3x5C 0d 0m8:8D,8H,JK 0x3C 1d 1x8C 2d 2m8:8S 2x4S 3d 3x7S 0d 0x3S 1d 1x7D 2t7:7C,7H 2x6D 3d 3x9C 0d 0m7:7H 0x3S 1d 1m6:6H,6H,2S/A:AD,AH,AH 1x9C 2t9:9H,2D 2m7:7S 2m8:8C 2x4S 3d 3m6:6C,6S 3mA:AS 3xTS 0d 0m9:9H 0x4D 1d 1mA:AS,2D,JK 1xKS 2d 2m9:9C 2x3C 3d 3m6:2C,2H 3xQC 0tQ:QH,QS 0m4:4D,4S,4S 0mK:KC,KC,KS 0x3C 1d 1xKH 2d 2mQ:QC 2mK:KD 2xTD 3d 3xQH 0t 0mK:KH 0x3C 1d 1xTC 2d 2m4:4C 2x3S 3d 3xJC 0t 0mT:TC,TD,TS 0x3C 1d 1x4H 2d 2x3S 3d 3xTC 0t 0m4:4H 0x3C 1d 1x8C 2t 2m8:2H 2x3C 3d 3x8H 0t 0m3:3C,3S,3S 0x5D ',1773316800000000,NULL,3,3570,2480,0,NULL,0);
INSERT INTO "games" VALUES('SDljouSVcXeJcS9bZR7EEY','ZCLVrqAKJcscszjhliEH3N',NULL,'playing',NULL,1773316800000000,1773316800000000,'active',NULL,'partnership',NULL,'medium',3000,'medium-3','7uaTr3-s7OgvLh4UrUmPrY99-_n5z6g0l9AojUxBB0o',14,'0d 0mA:AC,AS,JK 0mA:2H 0mA:2S 0x5D 1d 1x7C 2t7:7H,2D 2x6C 3d 3x3S 0d 0m7:7H 0m7:2C ',NULL,'{"format":1,"version":14,"scoresheet":[],"turn":0,"phase":"play","hands":["6D 8H 9S JH KD","5C 6D 6S 7C 7S 8C 9S TH JS QS 2C","3C 5D 5S 8D 8H 9H JD KH KS AS","4S 5D 5H 5S 6H 7D 8D TH JC JD KH"],"sides":[[0,50,[["7","7C 7H 7H 2C 2D",2],["A","AC AS 2H 2S JK",3]],""],[0,50,[],"3H 3H"]],"pile":"6C 3S","stock":"4S 4H 9D 4C QS 4C TC 5C QC AH QH 4D 6S JC JS TC 7D KC 9D 3C KC 8C 7S 2D TD 6H 8S QD 5H AD 4H 3S TD 2H QC JH 9C 8S TS QH 6C 9C 9H KD AD KS QD JK JK AC 2S 3D JK 4D AH TS 3D","known":["","","5D 8H",""],"discards":["5D","7C","6C","3S"],"taken":[0,0,3,0],"exposed":[true,false,true,false],"new_melds":""}',1,0,0,NULL,NULL,0);
INSERT INTO "games" VALUES('42RUdiLB2CM4taK21A0rCb','ZCLVrqAKJcscszjhliEH3N',NULL,NULL,NULL,1773316800000000,1773316800000000,'active',NULL,'partnership','{"ask_partner":true}','medium',5000,'medium-2','both-ask-1',380,'0d 0m8:8C,8D,8H/J:JC,JD,JH,JH 0m8:JK 0m8:JK 0x4C 1d 1x3C 2d 2m8:8S 2x4C 3d 3x3C 0d 0x5S 1d 1x3S 2d 2x4S 3d 3x3S 0d 0xTH 1d 1x7C 2d 2xQC 3d 3x5D 0d 0xQS 1d 1m6:6D,6H,6S,2C/7:7D,7H,7S 1xQD 2tQ:QS,2C 2m4:4C,4C,4S 2mQ:QC,QH,QS 2x3C 3d 3m7:7C,7S 3x4H 0t 0x3C 1d 1x9H 2d 2x3C 3d 3xKD 0tK:KC,KH 0x3C 1d 1xKD 2d 2mK:KC,KS,2S,JK 2m8:2H 2x3S 3d 3x8C 0t 0m3:3C,3C,3S/K:KD 0x9H 1d 1x3S 2d 2x4H 3d 3x4D 0d 0x5C 1d 1x4D 2d 2x6D 3d 3x3S 0d 0x7H 1d 1x5D 2d 2x6H 3d 3mJ:JD,JD,JS 3mQ:QC,QC,QD 3x5D 0d 0x7S 1t7:7C,JK 1m4:4D,4D,4H,4S 1m5:5C,5D,5D,5S 1m7:7H 1mJ:JC 1x3S 2d 2m8:8C,8D,2S,2S 2xKH 3d 3x6C 0d 0m8:8H 0mT:TH,TH,2D 0mQ:QD,QH,QS 0x9C 1d 1m5:5H 1x3S 2d 2mT:TC 2x3C 3d 3m5:2H,JK 3m7:7H 3x6D 0d 0x5C 1d 1m4:4C 1x6D 2d 2x9C 3d 3x9H 0d 0x9D 1d 1x6C 2d 2x9H 3d 3m5:5H 3x9S 0d 0xJC 1t 1m5:5C 1m6:6C,6C,6D,6D,6H 1m9:9C,9C,9D,9H,9H,9S 1x3C 2d 2mQ:QH,2C,2C,2D 2xKS 3d 3xAS 0tA:AH,AH 0x3C 1d 1m9:JK 1m7:7D 1x3S 2d 2xJH 3t 3x3C 0d 0x3C 1d 1mJ:JH 1x3S 2d 2x4S 3t 3m3:3C,3C,3S,3S 3xTS 2d 2x3C 3d 3x5H 0d 0x4C 1d 1x5S 2d 2m8:8C,8H,JK/T:TC,TH,TS 2x7H 3t7:7D,7D,2S/9:9H,9H,JK 3m7:7C 3x3C 0d 0m5:5C,5C,5D 0m8:8D 0mT:TH 0mQ:QS,QS,2D 0x4D 1d 1x3C 2d 2x9D 3d 3x3S 0d 0m8:8S 0xJH 1d 1m9:9D 1x4H 2d 2m8:2S,JK 2xKS 3tK:KH,2C 3m4:4C,4D,4H 3m9:9D 3x3C 0d 0xKH 1d 1m9:2H,JK 1m4:4S 1mK:KD 1x8S 2t 2x3C 3d 3m5:5D,5H,5S 3x3C 0d 0xJS 1d 1mK:KC 1xQH 2t 2x3C 3d 3m6:6C,6D,6S 3x3S 0d 0xKD 1t 1m6:6C,6S 1x3C 2d 2x3C 3d 3m7:7S 3xAH 0tA:AD,AS 0x3C 1d 1m6:6D 1x3S 2d 2mA:AD 2x9C 3d 3xJH 0d 0x3C 1d 1xJD 2tJ:JS,2C 2mJ:JH 2x3C 3d 3x8C 0tJ:JS 0x3C 3d 3x3S 0d 0m4:4D,4D,2D/9:9C,9S,JK 0x5S 1d 1mJ:JC,JH,2H/A:AD,AH,AS 1x9H 2t 2m4:4H,4S 2m9:9C,9S 2x3S 3d 3mT:TC,TD,TS 3mJ:JD 3x7H 0d 0xTH 1t 1x3S 2d 2xAH 3d 3m8:8D,8H,8H 3x5D 0d 0x3S 1d 1x7H 2t7:7C,7S 2x3S 3d 3x5S 0d 0xJD 1t 1x3S 2d 2m7:7C 2x3S 3d 3mJ:JS 3xKC 0tK:KD,KS 0x3S 1d 1mJ:2D 1mK:KC,KH,KS 1xQH 2d 2m9:2S 2m6:6C,6C,6H 2x8C 3t 3mQ:QC,QH,QH 3x3S 0d 0m4:4S 0x3S 1d 1mK:KD 1x7S 2t 2m4:2S 2x3S 3d 3x4H 0t 0x3S 1d 1mJ:JC 1x5C 2d 2m5:5D,5H,5S 2x3S 3d 3mQ:QD 3x7D 0t6:6C,6S,JK/A:AC,AS,AS 0x4S 1d 1x3S 2d 2mQ:QC,QH,QS 2x7C 3t7:7D,7S/K:KC,KH,KS/A:AD,AH,JK 3x3S 0d 0m6:6H 0x5D 1d 1mA:AD 1xQS 2d 2x3C 3d 3m7:7H 3x4S 0d 0x4D 1t4:4C,2H 1m4:4S 1x3C 2d 2m9:9H,9S,9S 2x3S 3d 3xQD 0t 0m9:9C 0x3C 1d 1x3S 2d 2m5:5C,5C,5S 2xTS 3d 3x8S 0d 0m9:9H 0x3S 1d 1x3C 2d 2a ',NULL,'{"format":1,"version":380,"scoresheet":[[1,61,0,false,[[445,600,200,100,-75,1270,1270],[60,0,0,0,-155,-95,-95]]],[2,163,3,false,[[280,300,0,0,-40,540,1810],[465,1100,200,100,-90,1775,1680]]],[3,255,0,false,[[425,300,300,100,-55,1070,2880],[340,300,0,0,-40,600,2280]]],[4,333,3,false,[[275,600,200,0,-80,995,3875],[320,300,100,100,-5,815,3095]]]],"turn":0,"phase":"answer","hands":["8D KS","5D 5H 6C 6D 9D TC TH JS QC QS JK","JH 2H 2S","6H 9C TS"],"sides":[[3875,120,[["5","5C 5C 5S",0],["6","6C 6H 6S JK",1],["9","9C 9H 9H 9S 9S",0],["Q","QC QD QH QS",0],["A","AC AH AS AS",0]],"3D"],[3095,120,[["4","4C 4D 4S 2H",1],["7","7C 7D 7H 7S",0],["K","KC KH KS",0],["A","AD AD AH JK",1]],"3H"]],"pile":"3C 3S TS 8S 3S 3C","stock":"2C KD 7D 4D 2S 4S 4H JD 3H 5H TH JC 2D 8D KC 3D 8H QD 4H 7S 8C JH 7C TD 8S JS 8H 2D 6D JD 9D 5S AC KH 4C 5D TD 8C 2C 6S JK JC KD 7H QH TC","known":["","5D QS","",""],"discards":["4S 5D 4D 3C 3S","3S QS 3C 3S 3C","7C 3C 3S TS","3S 4S QD 8S"],"taken":[4,6,0,3],"exposed":[true,true,true,true],"new_melds":"","may_ask":false,"said":null,"told_no":[]}',5,3875,3095,NULL,NULL,1);
INSERT INTO "games" VALUES('96ZqknC3ggb0KMd6FdmFIN','1qR03antGsAPyFCTiVZGdp','tournaments/cup/1','ranked',NULL,1773316880000000,1773316880000000,'finished',1825,'partnership','{"hand_size":13}','easy',500,'easy-2','zpT6Dw-Kmbln80LOhVnqDuZa4Ip2IFlOxQDAhjCviUo',61,'0t4:4C,4C,4S/8:8C,8C,2C 0x7C 1d 1x7C 2d 2x6S 3t6:6D,6H/T:TC,TH,2S 3m7:7C,7C,7S 3m6:2H 3x5C 0d 0m8:8H 0x7D 1t 1m6:6C,6H 1mT:TS 1m6:2S 1x8D 2t 2m8:2C,JK 2x9S 3d 3xQC 0d 0x7D 1t 1x5C 2t5:5C,5D 2xJH 3d 3x3C 0d 0x6D 1t 1mJ:JC,JH,JH 1x3C 2d 2m5:5S 2xTS 3t 3mJ:JD 3xAD 0d 0mT:TC,TD,JK 0x9S 1t9:9D,9S 1xQC 2tQ:QC,QD 2xKH 3d 3m9:9C 3x3S 0d 0m5:5H 0xJC 1t 1mK:KC,KH,KS 1x3S 2d 2mA:AH,AS,AS 2xKH ',1773316880000000,NULL,1,825,790,0,'1:0 12:0 24:0 32:0 44:0 54:0 ',0);
INSERT INTO "games" VALUES('08ia3u7HvVN5xRg8Er8TuL','ZCLVrqAKJcscszjhliEH3N','tournaments/cup/1','playing',NULL,1773316880000000,1773316880000000,'active',NULL,'partnership','{"hand_size":13}','easy',500,'easy-2','zpT6Dw-Kmbln80LOhVnqDuZa4Ip2IFlOxQDAhjCviUo',10,'0t4:4C,4C,4S/8:8C,8C,2C 0x7C 1d 1x7C 2d 2x6S 3t6:6D,6H/T:TC,TH,2S 3m7:7C,7C,7S 3m6:2H 3x5C ',NULL,'{"format":1,"version":10,"scoresheet":[],"turn":0,"phase":"draw","hands":["7D 9S TC TD JC KD","6C 6H 8D 8S 9D TS JC JH QH KC KS AC 2S","5C 5D 9S TS JH QC QD KH KH AH AS 2C JK","8S 9C JD KS AD"],"sides":[[0,50,[["4","4C 4C 4D 4S",0],["8","8C 8C 2C",1]],"3H"],[0,50,[["6","6D 6H 6S 2H",1],["7","7C 7C 7S",0],["T","TC TH 2S",1]],"3D 3D 3H"]],"pile":"5C","stock":"8H QC 7D 3C 6D 5S JK 3S 5H AS 6S 9H JS AC 2H JK 5H 3C 5D QD JK 7H JS 2D AD KC 4H QS JD 3S 7S 9H 4H 5S QS AH 7H 4D TH 9C 6C 8H 4S TD 9D 8D KD QH 2D","known":["","","",""],"discards":["7C","7C","6S","5C"],"taken":[1,0,0,3],"exposed":[true,false,false,true],"new_melds":""}',1,0,0,NULL,'1:0 ',0);
CREATE TABLE identities (
	issuer TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, anonymous BOOLEAN DEFAULT 0, 
	PRIMARY KEY (issuer, subject), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "identities" VALUES('operator','account-1','rpV0hnsdNgvizYklzLjyZt',1773316880000000,0);
CREATE TABLE imported_streaks (
	player_id TEXT NOT NULL, 
	current INTEGER NOT NULL, 
	longest INTEGER NOT NULL, 
	last_played DATE, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "imported_streaks" VALUES('rpV0hnsdNgvizYklzLjyZt',120,120,'2026-03-11');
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
INSERT INTO "league_members" VALUES('0NzdNofwgHpb1DHx8PzWtj',2,'1qR03antGsAPyFCTiVZGdp',1773316800000000,NULL);
INSERT INTO "league_members" VALUES('0NzdNofwgHpb1DHx8PzWtj',1,'ZCLVrqAKJcscszjhliEH3N',1773316800000000,NULL);
CREATE TABLE leagues (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	invite_code TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "leagues" VALUES('0NzdNofwgHpb1DHx8PzWtj','The Friday Club','HH8MQMRX2WKYEY6',1773316800000000);
CREATE TABLE "lines_of_play" (round_id TEXT NOT NULL, line TEXT NOT NULL, game_id TEXT, timing TEXT NOT NULL, PRIMARY KEY (round_id, line), FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE SET NULL) WITHOUT ROWID;
INSERT INTO "lines_of_play" VALUES('tournaments/cup/1','eDa0e_Y2567Jl','96ZqknC3ggb0KMd6FdmFIN','[1773316880000, [0, 0, 0, 0, 0, 0]]');
INSERT INTO "lines_of_play" VALUES('tournaments/cup/1','oimp_p_hScVt2','96ZqknC3ggb0KMd6FdmFIN','[1773316880000, [0, 0, 0, 0, 0, 0]]');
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
INSERT INTO "operator_keys" VALUES('5bda9530','653270e383f40a0abbf52cd624ddd15f2afcaa796ac55c163d57915d44e069d1','read moderate tokens contests sandbox',1773316880000000);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	banned BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, country TEXT, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "players" VALUES('1qR03antGsAPyFCTiVZGdp','Zoë 🂡',0,1773230400000000,NULL);
INSERT INTO "players" VALUES('ZCLVrqAKJcscszjhliEH3N','Ana',0,1773230400000000,NULL);
INSERT INTO "players" VALUES('rpV0hnsdNgvizYklzLjyZt','Breezy Badger',0,1773316880000000,NULL);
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
INSERT INTO "recovery_codes" VALUES('ZCLVrqAKJcscszjhliEH3N','2de0877e06f3d46677db0b6b2d8e14d344d90193a0285f4b60c3712ffbce31ba',1773316880000000);
CREATE TABLE reports (
	player_id TEXT NOT NULL, 
	reporter_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, reporter_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(reporter_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "reports" VALUES('ZCLVrqAKJcscszjhliEH3N','1qR03antGsAPyFCTiVZGdp','Ana',1773230400000000);
CREATE TABLE "rounds" (id TEXT NOT NULL, ruleset TEXT NOT NULL, rules TEXT, level TEXT NOT NULL, target INTEGER NOT NULL, computer TEXT NOT NULL, seed TEXT NOT NULL, opens_at BIGINT NOT NULL, ends_at BIGINT NOT NULL, closes_at BIGINT NOT NULL, address_key TEXT, identity_key TEXT, deals TEXT NOT NULL, requires_identity BOOLEAN, closed BOOLEAN NOT NULL, par INTEGER, swept BOOLEAN NOT NULL, PRIMARY KEY (id));
INSERT INTO "rounds" VALUES('2026-03-11','two_player',NULL,'medium',3000,'medium-3','okKTPXWu_RCGsYLSyfNuspos_wuh-n0yZylfA7yyb_U',1773187200000000,1773273600000000,1773280800000000,NULL,NULL,'hidden',NULL,1,3080,1);
INSERT INTO "rounds" VALUES('2026-03-12','two_player',NULL,'medium',3000,'medium-3','vbg1C1xDfLbqDigiWbQCwN79mHK2Tot3IFn0PSJK_go',1773273600000000,1773360000000000,1773367200000000,'sq2tUECdrYoFN9QRxnWdjj_54yyf9huB-3nW0KssCH4','CbIhhVuNxzv5MvLduL5CV7wkUpEQSyk7C08u6s1957Q','hidden',NULL,0,NULL,0);
INSERT INTO "rounds" VALUES('tournaments/cup/1','partnership','{"hand_size":13}','easy',500,'easy-2','zpT6Dw-Kmbln80LOhVnqDuZa4Ip2IFlOxQDAhjCviUo',1773316880000000,1773403280000000,1773410480000000,'jPv3ODU2NUgBzUqCps9nQwgV-I830kz5P4-QhPgYgKY','jBjg5Xyzg71DWMwRhl9Io4_CjVDLMf2YAm9aP3ZyX_k','hidden',0,0,NULL,0);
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
INSERT INTO "score_counts" VALUES('2026-03',0,279,1);
INSERT INTO "score_counts" VALUES('2026-03',0,433,1);
INSERT INTO "score_counts" VALUES('2026-03',1,4,1);
INSERT INTO "score_counts" VALUES('2026-03',1,6,1);
INSERT INTO "score_counts" VALUES('2026-03',2,0,2);
INSERT INTO "score_counts" VALUES('2026-03-11',0,279,1);
INSERT INTO "score_counts" VALUES('2026-03-11',0,433,1);
INSERT INTO "score_counts" VALUES('2026-03-11',1,4,1);
INSERT INTO "score_counts" VALUES('2026-03-11',1,6,1);
INSERT INTO "score_counts" VALUES('2026-03-11',2,0,2);
INSERT INTO "score_counts" VALUES('2026-W11',0,279,1);
INSERT INTO "score_counts" VALUES('2026-W11',0,433,1);
INSERT INTO "score_counts" VALUES('2026-W11',1,4,1);
INSERT INTO "score_counts" VALUES('2026-W11',1,6,1);
INSERT INTO "score_counts" VALUES('2026-W11',2,0,2);
INSERT INTO "score_counts" VALUES('all-time',0,279,1);
INSERT INTO "score_counts" VALUES('all-time',0,433,1);
INSERT INTO "score_counts" VALUES('all-time',1,4,1);
INSERT INTO "score_counts" VALUES('all-time',1,6,1);
INSERT INTO "score_counts" VALUES('all-time',2,0,2);
INSERT INTO "score_counts" VALUES('tournaments/cup/1',0,365,1);
INSERT INTO "score_counts" VALUES('tournaments/cup/1',1,5,1);
INSERT INTO "score_counts" VALUES('tournaments/cup/1',2,0,1);
INSERT INTO "score_counts" VALUES('tournaments/cup/all-time',0,365,1);
INSERT INTO "score_counts" VALUES('tournaments/cup/all-time',1,5,1);
INSERT INTO "score_counts" VALUES('tournaments/cup/all-time',2,0,1);
CREATE TABLE "screenings" (game_id TEXT NOT NULL, round_id TEXT NOT NULL, same_address INTEGER, flags TEXT, score INTEGER, verdict TEXT, PRIMARY KEY (game_id), FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "screenings" VALUES('08ia3u7HvVN5xRg8Er8TuL','tournaments/cup/1',1,NULL,NULL,NULL);
INSERT INTO "screenings" VALUES('71Ej0Tlxr7UvElWmP8lwXO','2026-03-11',0,'[{"code": "too_fast", "message": "flag.too_fast", "detail": "It played 43 turns in 0 s, which is faster than a person can.", "params": {"turns": 43, "seconds": 0}}]',2165,NULL);
INSERT INTO "screenings" VALUES('96ZqknC3ggb0KMd6FdmFIN','tournaments/cup/1',0,'[{"code": "too_fast", "message": "flag.too_fast", "detail": "It played 6 turns in 0 s, which is faster than a person can.", "params": {"turns": 6, "seconds": 0}}]',1825,NULL);
INSERT INTO "screenings" VALUES('LILiFP6kpONlkZLiTyJVvK','2026-03-11',1,'[{"code": "too_fast", "message": "flag.too_fast", "detail": "It played 41 turns in 0 s, which is faster than a person can.", "params": {"turns": 41, "seconds": 0}}]',1395,NULL);
INSERT INTO "screenings" VALUES('scg6S4qMAMy1k0LPrLuoHX','2026-03-12',0,NULL,NULL,NULL);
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
INSERT INTO "table_seats" VALUES('gyrvWyCGbABkhrn5C4p44U','1qR03antGsAPyFCTiVZGdp',0,0,1,1773316800000000,NULL);
INSERT INTO "table_seats" VALUES('gyrvWyCGbABkhrn5C4p44U','ZCLVrqAKJcscszjhliEH3N',2,1,0,1773316800000000,NULL);
CREATE TABLE table_totals (
	player_id TEXT NOT NULL, 
	played INTEGER NOT NULL, 
	won INTEGER NOT NULL, played_at BIGINT, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "table_totals" VALUES('1qR03antGsAPyFCTiVZGdp',0,0,NULL);
INSERT INTO "table_totals" VALUES('ZCLVrqAKJcscszjhliEH3N',0,0,NULL);
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, used BOOLEAN DEFAULT 1 NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "tokens" VALUES('43b0d941cff3cd8236c1276d6ab2db4f152c1f164fd79484ae270e0444435d48','1qR03antGsAPyFCTiVZGdp',1773230400000000,1);
INSERT INTO "tokens" VALUES('51196ecc7e8ec3ed14ba00e77afb0f60abed144c3b2b208473052d703df2b221','ZCLVrqAKJcscszjhliEH3N',1773230400000000,1);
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
CREATE UNIQUE INDEX once_in_a_challenge ON challenge_members (player_id, challenge_id);
CREATE UNIQUE INDEX challenge_members_by_game ON challenge_members (game_id);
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
