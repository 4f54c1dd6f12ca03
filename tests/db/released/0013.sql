BEGIN TRANSACTION;
CREATE TABLE action_notes (
	serial INTEGER NOT NULL, 
	player_id TEXT, 
	about TEXT NOT NULL, 
	PRIMARY KEY (serial), 
	FOREIGN KEY(serial) REFERENCES feed (serial) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "action_notes" VALUES(14,'tz8DiG9KBYGOm3yNbzYdxW','Renamed the league “The Tuesday Club” to “The Friday Club”.');
INSERT INTO "action_notes" VALUES(15,'yMdsNRwGzxM7MfuH4pTuXp','Handed a league to “Ana” #ZW5Q.');
CREATE TABLE "address_counts" (round_id TEXT NOT NULL, hash TEXT NOT NULL, attempts INTEGER NOT NULL, PRIMARY KEY (round_id, hash)) WITHOUT ROWID;
INSERT INTO "address_counts" VALUES('2026-03-12','fa7b1abfac57a23814199d93cd10259d',1);
INSERT INTO "address_counts" VALUES('tournaments/cup/1','7c0a8dc60c434542e104a9955267a55b',2);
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
INSERT INTO "boards" VALUES('2026-03',2,0,743374576300753390,1775008800000000,0);
INSERT INTO "boards" VALUES('2026-03-11',2,0,3659953264114652592,1773280800000000,1);
INSERT INTO "boards" VALUES('2026-03-12',0,0,1235920475914369617,1773367200000000,0);
INSERT INTO "boards" VALUES('2026-W11',2,0,1282215386422315154,1773626400000000,0);
INSERT INTO "boards" VALUES('all-time',2,0,1892252582887891249,NULL,0);
INSERT INTO "boards" VALUES('tournaments/cup/1',1,1,1117973336053245302,1773410480000000,0);
INSERT INTO "boards" VALUES('tournaments/cup/all-time',1,1,1850507342411391532,NULL,0);
CREATE TABLE "card_tables" (id TEXT NOT NULL, invite_code TEXT NOT NULL, status TEXT NOT NULL, revision INTEGER NOT NULL, removed TEXT NOT NULL, turn_seconds INTEGER NOT NULL, turn INTEGER, deadline BIGINT, rematch_of TEXT, asker_seat INTEGER, created_at BIGINT NOT NULL, changed_at BIGINT NOT NULL, active_at BIGINT NOT NULL, stayed TEXT NOT NULL, game_id TEXT NOT NULL, game_status TEXT NOT NULL, people TEXT NOT NULL, dealt_at BIGINT, ruleset TEXT NOT NULL, rules TEXT, level TEXT NOT NULL, target INTEGER NOT NULL, computer TEXT NOT NULL, seed TEXT NOT NULL, version INTEGER NOT NULL, log TEXT NOT NULL, finished_at BIGINT, state TEXT, hand_number INTEGER NOT NULL, our_total INTEGER NOT NULL, their_total INTEGER NOT NULL, winner INTEGER, earlier_state TEXT, pool TEXT, forfeited TEXT DEFAULT '' NOT NULL, ratings TEXT, PRIMARY KEY (id));
INSERT INTO "card_tables" VALUES('jAUuAVLj4gY4zOb2X9dm4X','3QT8CKNVER6THRR','playing',6,'',60,2,1773316960000000,NULL,NULL,1773316800000000,1773316880000000,1773316880000000,'','AVxfj8ExcmrHuadwApPXqB','active','02',1773316800000000,'partnership','{"ask_partner":true}','easy',500,'easy-2','PUgI6YE8svqEYHI5vqX3x6XzWVoAno1BjcrQb_IbrZk',6,'0d* 0x4D* 1t4:4C,4H/9:9D,9H,2S 1m9:9H 1x5C 2d ',NULL,'{"format":1,"version":6,"scoresheet":[],"turn":2,"phase":"play","hands":["3S 5C 7D 7H TD TS JS QC KC AC AD","6H 7D 8H KS AD","3C 7S 9C 9D TC JH JH KH 2C 2C 2S JK","4H 5H 7H 8S JC JS QC QH AH 2H JK"],"sides":[[0,50,[],"3H 3H"],[0,50,[["4","4C 4D 4H",0],["9","9D 9H 9H 2S",1]],"3D"]],"pile":"5C","stock":"AS KD 5D 7C 5D AH 6H 8D AS TS 5H JK 6D 8C JD QH TH TC 9S JK 2D TH JC 6D QD AC 4D 4S 4S 5S KS 8S JD 5S 6C 6S 6S 6C 9S QD 7C 8C 9C KC QS 3S TD 8H QS 2H 3C 7S 2D KD KH 4C 3D 8D","known":["","","",""],"discards":["4D","5C","",""],"taken":[0,2,0,0],"exposed":[false,true,false,false],"new_melds":"","may_ask":true,"said":null,"told_no":[]}',1,0,0,NULL,'{"format":1,"version":5,"scoresheet":[],"turn":2,"phase":"draw","hands":["3S 5C 7D 7H TD TS JS QC KC AC AD","6H 7D 8H KS AD","3C 7S 9C 9D TC JH KH 2C 2C 2S JK","4H 5H 7H 8S JC JS QC QH AH 2H JK"],"sides":[[0,50,[],"3H 3H"],[0,50,[["4","4C 4D 4H",0],["9","9D 9H 9H 2S",1]],"3D"]],"pile":"5C","stock":"JH AS KD 5D 7C 5D AH 6H 8D AS TS 5H JK 6D 8C JD QH TH TC 9S JK 2D TH JC 6D QD AC 4D 4S 4S 5S KS 8S JD 5S 6C 6S 6S 6C 9S QD 7C 8C 9C KC QS 3S TD 8H QS 2H 3C 7S 2D KD KH 4C 3D 8D","known":["","","",""],"discards":["4D","5C","",""],"taken":[0,2,0,0],"exposed":[false,true,false,false],"new_melds":"","may_ask":false,"said":null,"told_no":[]}',NULL,'',NULL);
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
INSERT INTO "challenge_members" VALUES('2XCz3szh6mSsDWueyZq5DD',0,'tz8DiG9KBYGOm3yNbzYdxW','P3738rFOL7lCpSzZ5Htrlv',1,'[[870, 130], [950, 1800], [775, 160], [685, 215]]',1773316800000000,NULL);
INSERT INTO "challenge_members" VALUES('2XCz3szh6mSsDWueyZq5DD',1,'yMdsNRwGzxM7MfuH4pTuXp','V3aPRRC8LYauUAzS4YgIGa',1,NULL,1773316800000000,NULL);
INSERT INTO "challenge_members" VALUES('5yZSI4jbYaObRcOTGJ3svS',0,'yMdsNRwGzxM7MfuH4pTuXp',NULL,0,NULL,1773316800000000,NULL);
CREATE TABLE "challenges" (id TEXT NOT NULL, invite_code TEXT NOT NULL, ruleset TEXT NOT NULL, rules TEXT, level TEXT NOT NULL, target INTEGER NOT NULL, computer TEXT NOT NULL, seed TEXT NOT NULL, created_at BIGINT NOT NULL, closes_at BIGINT NOT NULL, closed BOOLEAN NOT NULL, open_hours INTEGER NOT NULL, rematch_id TEXT, PRIMARY KEY (id));
INSERT INTO "challenges" VALUES('2XCz3szh6mSsDWueyZq5DD','Y98A3N86F83N2EA','partnership',NULL,'medium',3000,'medium-3','MUECQhhdBludg0EeCjTsV7dm1QrlSoeZnQeyXpsDNCY',1773316800000000,1773576000000000,0,72,NULL);
INSERT INTO "challenges" VALUES('5yZSI4jbYaObRcOTGJ3svS','3W975VPE4CPFXHT','two_player','{"hand_size":13}','medium',500,'medium-3','W19igLrHaVEPaTB-xDK6nAyWIkI_avO7FVsufHgrf5c',1773316800000000,1773576000000000,0,72,NULL);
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
INSERT INTO "day_counts" VALUES('2026-03-11','ended',0,1);
INSERT INTO "day_counts" VALUES('2026-03-11','ended',2,1);
INSERT INTO "day_counts" VALUES('2026-03-11','flagged',0,2);
INSERT INTO "day_counts" VALUES('2026-03-11','new_players',5,1);
INSERT INTO "day_counts" VALUES('2026-03-11','new_players',7,1);
INSERT INTO "day_counts" VALUES('2026-03-11','returned_in_week',1,1);
INSERT INTO "day_counts" VALUES('2026-03-11','returned_next_day',1,1);
INSERT INTO "day_counts" VALUES('2026-03-11','undecided',5,1);
INSERT INTO "day_counts" VALUES('2026-03-11','undecided',6,1);
INSERT INTO "day_counts" VALUES('2026-03-12','attempts',1,1);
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
INSERT INTO "entries" VALUES('2026-03',-4130,1773230400000000,'yMdsNRwGzxM7MfuH4pTuXp','Ana',1,0,NULL,NULL);
INSERT INTO "entries" VALUES('2026-03',-2465,1773230400000000,'tz8DiG9KBYGOm3yNbzYdxW','Zoë 🂡',1,0,NULL,NULL);
INSERT INTO "entries" VALUES('2026-03-11',-4130,1773230400000000,'yMdsNRwGzxM7MfuH4pTuXp','Ana',1,0,'E0IdWnvUrCpCb0OXRLHwNp',NULL);
INSERT INTO "entries" VALUES('2026-03-11',-2465,1773230400000000,'tz8DiG9KBYGOm3yNbzYdxW','Zoë 🂡',1,0,'bLIQNxSaFweWvCbT2RExHp',NULL);
INSERT INTO "entries" VALUES('2026-W11',-4130,1773230400000000,'yMdsNRwGzxM7MfuH4pTuXp','Ana',1,0,NULL,NULL);
INSERT INTO "entries" VALUES('2026-W11',-2465,1773230400000000,'tz8DiG9KBYGOm3yNbzYdxW','Zoë 🂡',1,0,NULL,NULL);
INSERT INTO "entries" VALUES('all-time',-4130,1773230400000000,'yMdsNRwGzxM7MfuH4pTuXp','Ana',1,0,NULL,NULL);
INSERT INTO "entries" VALUES('all-time',-2465,1773230400000000,'tz8DiG9KBYGOm3yNbzYdxW','Zoë 🂡',1,0,NULL,NULL);
INSERT INTO "entries" VALUES('tournaments/cup/1',-1835,1773316880000000,'tz8DiG9KBYGOm3yNbzYdxW','Zoë 🂡',1,1,'14OwjzhDpDJ5b8pzhJ6tYG',NULL);
INSERT INTO "entries" VALUES('tournaments/cup/all-time',-1835,1773316880000000,'tz8DiG9KBYGOm3yNbzYdxW','Zoë 🂡',1,1,NULL,NULL);
CREATE TABLE feed (
	serial INTEGER NOT NULL, 
	id BIGINT, 
	type TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	fields TEXT NOT NULL, 
	PRIMARY KEY (serial)
);
INSERT INTO "feed" VALUES(1,NULL,'game_finished',1773230400000000,'{"game_id": "E0IdWnvUrCpCb0OXRLHwNp", "player_id": "yMdsNRwGzxM7MfuH4pTuXp", "kind": "daily", "won": false, "score": 4130, "ruleset": "two_player", "level": "medium", "known_deal": false}');
INSERT INTO "feed" VALUES(2,NULL,'result_ranked',1773230400000000,'{"game_id": "E0IdWnvUrCpCb0OXRLHwNp", "player_id": "yMdsNRwGzxM7MfuH4pTuXp", "date": "2026-03-11", "score": 4130}');
INSERT INTO "feed" VALUES(3,NULL,'game_finished',1773230400000000,'{"game_id": "bLIQNxSaFweWvCbT2RExHp", "player_id": "tz8DiG9KBYGOm3yNbzYdxW", "kind": "daily", "won": false, "score": 2465, "ruleset": "two_player", "level": "medium", "known_deal": false}');
INSERT INTO "feed" VALUES(4,NULL,'result_ranked',1773230400000000,'{"game_id": "bLIQNxSaFweWvCbT2RExHp", "player_id": "tz8DiG9KBYGOm3yNbzYdxW", "date": "2026-03-11", "score": 2465}');
INSERT INTO "feed" VALUES(5,NULL,'day_closed',1773316800000000,'{"date": "2026-03-11", "held": 0, "undecided": 2}');
INSERT INTO "feed" VALUES(6,NULL,'challenge_joined',1773316800000000,'{"challenge_id": "2XCz3szh6mSsDWueyZq5DD", "player_id": "yMdsNRwGzxM7MfuH4pTuXp", "maker_id": "tz8DiG9KBYGOm3yNbzYdxW"}');
INSERT INTO "feed" VALUES(7,NULL,'game_finished',1773316800000000,'{"game_id": "P3738rFOL7lCpSzZ5Htrlv", "player_id": "tz8DiG9KBYGOm3yNbzYdxW", "kind": "challenge", "won": true, "score": 4975, "ruleset": "partnership", "level": "medium", "known_deal": false}');
INSERT INTO "feed" VALUES(8,NULL,'table_joined',1773316800000000,'{"table_id": "jAUuAVLj4gY4zOb2X9dm4X", "player_id": "yMdsNRwGzxM7MfuH4pTuXp"}');
INSERT INTO "feed" VALUES(9,NULL,'table_dealt',1773316800000000,'{"table_id": "jAUuAVLj4gY4zOb2X9dm4X", "player_id": "tz8DiG9KBYGOm3yNbzYdxW"}');
INSERT INTO "feed" VALUES(10,NULL,'table_dealt',1773316800000000,'{"table_id": "jAUuAVLj4gY4zOb2X9dm4X", "player_id": "yMdsNRwGzxM7MfuH4pTuXp"}');
INSERT INTO "feed" VALUES(11,NULL,'operator_acted',1773316880000000,'{"key": "2b0bc5b8", "action": "create_tournament", "target": "cup"}');
INSERT INTO "feed" VALUES(12,NULL,'game_finished',1773316880000000,'{"game_id": "14OwjzhDpDJ5b8pzhJ6tYG", "player_id": "tz8DiG9KBYGOm3yNbzYdxW", "kind": "tournament", "won": true, "score": 1835, "ruleset": "partnership", "level": "easy", "known_deal": false}');
INSERT INTO "feed" VALUES(13,NULL,'round_result_ranked',1773316880000000,'{"game_id": "14OwjzhDpDJ5b8pzhJ6tYG", "player_id": "tz8DiG9KBYGOm3yNbzYdxW", "tournament_id": "cup", "round": 1, "score": 1835}');
INSERT INTO "feed" VALUES(14,NULL,'operator_acted',1773316880000000,'{"key": "2b0bc5b8", "action": "rename_league", "target": "ir5xsJBXsFU0m1R05kZmmw"}');
INSERT INTO "feed" VALUES(15,NULL,'operator_acted',1773316880000000,'{"key": "2b0bc5b8", "action": "hand_over_league", "target": "ir5xsJBXsFU0m1R05kZmmw"}');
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
INSERT INTO "games" VALUES('E0IdWnvUrCpCb0OXRLHwNp','yMdsNRwGzxM7MfuH4pTuXp','2026-03-11','ranked',NULL,1773230400000000,1773230400000000,'finished',4130,'two_player',NULL,'medium',3000,'medium-3','f4u47AmTVmXkFnzMdA1Kb9ruYVU-WNKYhoiUrvsiPe8',340,'0d 0mA:AC,AD,JK 0m6:6D,6H,2C 0m6:2H 0mA:2S 0xTD 1d 1x6S 0d 0m6:6D 0x9S 1d 1x3S 0d 0m9:9D,9D,9S 0x7H 1t7:7C,7S/A:AD,AS,2D 1m5:5C,5D,5S 1x3S 0d 0m8:8D,8H,8S 0xKS 1d 1m9:9C,9H,9S 1xKC 0d 0xTD 1tT:TD,TS 1x3S 0d 0m8:8H 0x3S 1d 1m7:7D 1x4H 0d 0mA:AS 0xJD 1d 1mT:TH 1x4H 0d 0x7H 1t 1m4:4H,4H,4S 1mJ:JC,JD,JD 1x3S 0d 0m8:2H 0xJS 1d 1m5:5H 1m6:6C,6S,6S 1x3S 0d 0xKH 1d 1m4:4D 1mT:TH 1xKC 0d 0m8:8D 0x4C 1t 1mJ:JS 1mK:KC,KH,KS 1x3S 0d 0m6:6H 0xQC 1d 1m5:5D 1mT:TS 1x3S 0d 0m7:7C,7D,7S 0m6:6C 0x5C 1d 1m4:2C,JK 1mA:AH 1xQD 0d 0mA:AC 0xTC 1t 1m5:5C 1mQ:QC,QD,QH,QS 1x3S 0d 0mA:AH 0x4S 1d 1m9:9C/T:TC 1x3S 1d 1x4D 0d 0m5:5C,5D,5D,5S/J:JC,JD,JH 0m5:2H 0mJ:2S 0mJ:JK 0x3S 1d 1x4S 0d 0xTD 1d 1xTC 0d 0m5:5S 0x7H 1d 1x8C 0d 0m5:5H 0x4H 1d 1m8:8C,8D,8S/A:AC,AH,AS 1m7:7C,7C,7H 1x9S 0d 0m5:2D 0mJ:JK 0x6D 1t6:6D,6S 1m4:4D,4H,4S 1m7:7H 1m8:8C 1mT:TC,TC,TD,TH 1mA:AD 1x5C 0t 0x9D 1d 1m4:4H 1m8:8H 1x5H 0t 0x9D 1d 1m4:4S 1mQ:QC,QD,QH 1x3S 0d 0m5:JK 0xQC 1d 1m7:7S 1mT:TD 1x9S 0d 0mQ:QS,QS,2S 0x9C 1d 1mK:KC,KH,KH 1xKS 0d 0mJ:JH 0x3S 1d 1mT:TS 1xJC 0t 0mQ:QC 0m9:9C,9D,9S 0x6H 1d 1mT:JK 1x3C 0d 0mJ:JD 0xAD 1d 1m6:6H 1x9S 0t 0xAD 1d 1m7:7D,2C/A:AH 0t4:4C,4D,2H/T:TC,TH,JK 0x3S 1d 1x5C 0d 0mT:2D 0x5D 1d 1x7H 0t7:7C,7D 0x9S 1d 1m8:8C,8C,8D/9:9C,9C,9H/K:KH,KS,KS 1m6:6D,6H,6H 1xJC 0d 0mQ:QC,QD,2S 0x3C 1d 1x7S 0t 0x3S 1d 1mK:KD 1xTD 0t 0x9S 1d 1m6:6C 1xQC 0t 0x9S 1d 1m8:8D 1xAC 0d 0mQ:QD 0x3S 1d 1xAH 0d 0m4:4H 0m7:7C 0xAD 1d 1m6:6S 1xJD 0tJ:JC,JC 0mA:AC,AD,AH 0x3C 1d 1m5:5C,5H,5H 1x4C 0t 0x6D 1d 1m5:5S 1m8:8S 1xQH 0t 0x5D 1d 1m8:JK,JK 1x7S 0t 0x5C 1d 1xJS 0t 0x3C 1d 1m5:5S 1xAH 0t 0x3S 1d 1m8:8S 1xTH 0t 0x8H 1d 1m9:9H 1x4H 0t 0x5D 1d 1m5:2H,2S 1x7D 0t 0x8H 1d 1m6:2C,2D 1m8:8H 1xAS 0t 0x8H 1d 1x3S 0d 0mQ:2C 0x6C 1d 1m9:9S 1mK:KC 1xQS 0t 0x6C 1d 1x4S 0t 0x5D 1d 1mK:KH 1x3C 0d 0mJ:JH 0mT:TS 0x6C 1d 1mK:KC 1xTD 0t 0x3C 1d 1m5:5D 1mK:KD 1xJH 0t 0x3C 1d 1m9:9D 1xQH 0t 0x8H 1d 1xQS 0t 0x6C 1d 1x7H 0t 0x9S 1d 1mA:AC,AD,AS 1x4S 0t 0x5D 1d 1m9:9D 1xTC 0t 0x5C 1d 1m6:6S 1m5:JK 1xTS 0t 0x6D 1t 1xJD ',1773230400000000,NULL,3,4130,5765,1,'5:0 10:0 15:0 21:0 26:0 31:0 37:0 42:0 49:0 55:0 62:0 69:0 77:0 84:0 91:0 102:0 106:0 111:0 116:0 124:0 133:0 139:0 146:0 153:0 159:0 166:0 172:0 177:0 181:0 186:0 190:0 197:0 201:0 206:0 211:0 217:0 223:0 229:0 234:0 240:0 245:0 249:0 254:0 259:0 264:0 269:0 275:0 280:0 286:0 290:0 297:0 302:0 308:0 313:0 317:0 321:0 326:0 331:0 337:0 ',0);
INSERT INTO "games" VALUES('bLIQNxSaFweWvCbT2RExHp','tz8DiG9KBYGOm3yNbzYdxW','2026-03-11','ranked',NULL,1773230400000000,1773230400000000,'finished',2465,'two_player',NULL,'medium',3000,'medium-3','f4u47AmTVmXkFnzMdA1Kb9ruYVU-WNKYhoiUrvsiPe8',202,'0d 0mA:AC,AD,JK 0m9:9S,9S,2C 0m6:6D,6H,2H 0mA:2S 0xKS 1d 1x6S 0d 0m6:6D 0xTD 1d 1x9C 0d 0m9:9D,9D 0x4C 1t4:4H,4H/A:AD,AS,2D 1m5:5C,5D,5S 1x3S 0d 0m8:8D,8H,8S 0xQH 1d 1xQS 0d 0xTD 1d 1mJ:JC,JD,JS 1xTD 0d 0m7:7D,7H,7S 0x5C 1t 1mT:TD,TD,TS 1x3S 0d 0mA:AS 0xJD 1d 1m4:4S 1mT:TH 1x8H 0t 0x3S 1d 1m7:7C,7H,7S 1mQ:QC,QH,QS 1xKC 0d 0mA:2H 0x3S 1d 1m5:5H 1m6:6C,6S,6S 1xKS 0d 0xJD 1d 1m4:4D 1mT:TH 1x9C 0t 0mK:KC,KH,KS 0xQH 1d 1m7:7C 1x8D 0t 0xJS 1d 1m4:4S 1m6:6H 1x9H 0t 0xQH 1d 1m4:JK/5:5D,2C/T:TS 1d 1x4D 0d 0m5:5C,5D,5D,5S/J:JC,JD,JH 0m5:2H 0m5:2S 0mJ:JK 0x9D 1d 1x8C 0d 0xTD 1d 1xTC 0d 0m5:5S 0xQC 1d 1x8C 0d 0m5:5H 0xQS 1d 1mA:AC,AH,AS 1m7:7C,7C,7H 1x4S 0d 0mJ:2D 0m5:JK 0x6D 1t6:6D,6S 1m8:8C,8C,8D,8S 1mT:TC,TC,TD,TH 1mQ:QC,QC,QD,QS 1mA:AD 1x5C 0t 0xAS 1d 1m4:4D,4H,4S 1m8:8H 1x5H 0t 0xAS 1d 1m4:4S 1mQ:QH 1xJC 0t 0xAS 1d 1m9:9C,9D,9S 1xKH 0d 0x7S 1d 1mQ:QS 1xKS 0d 0xKC 1d 1m6:6H 1xJH 0t 0mK:KC,KH,KH,KS 0xTS 1d 1m8:2C,2S/T:TS/Q:JK 0t4:4C,4D,2H/T:TC,TH,JK 0x9S 1d 1x5C 0d 0m7:7C,7D,2D 0x8H 1d 1x7H 0t 0x5C 1d 1m8:8C,8C,8D/9:9C,9C,9H/K:KH,KS,KS 1m6:6D,6H,6H 1xJC 0d 0m7:2S 0xQD 1d 1xTD 0t 0xQC 1d 1mK:KD 1x7S 0t 0x8H 1d 1m6:6C 1xAC 0d 0m5:5C,5C,5D 0x8D 1d 1m6:6D 1xAH 0d 0m5:5H 0mJ:JC,JC,JD 0xQD 1tQ:QC,QD 1m8:8D,8H 1xAC 0d 0m7:7C 0m4:4H 0xAD 1d 1m6:6S 1mQ:QS 1xAH 0d 0m5:5H 0x9S 1d 1m4:4C,4H,JK/6:JK/8:8S,2H 1x5S ',1773230400000000,NULL,3,2465,3595,1,'5:0 10:0 15:0 21:0 25:0 31:0 37:0 43:0 50:0 56:0 63:0 68:0 74:0 84:0 88:0 93:0 98:0 106:0 114:0 120:0 126:0 131:0 136:0 142:0 146:0 151:0 155:0 162:0 166:0 171:0 177:0 184:0 191:0 198:0 ',0);
INSERT INTO "games" VALUES('uScj6m5thwhpteZzTHYdpT','yMdsNRwGzxM7MfuH4pTuXp',NULL,NULL,NULL,1773316800000000,1773316800000000,'active',NULL,'partnership',NULL,'hard',5000,'hard-3','JJcAG2fHp8oRlP_dOcOWt0tZ5rBd0eoQOp8YXhMNKAI',33,'0d 0mJ:JC,JC,JK 0x3S 1d 1mQ:QH,QH,QS,2S 1m4:4D,4H,4S 1x3C 2d 2x4H 3t 3m4:4C 3m5:5C,5H,5S 3x6H 0t6:6D,6S 0x3S 1d 1m4:4C,2D 1x9C 2d 2x5D 3t 3x8S 0d 0x4D 1d 1xTS 2d 2m6:6C,6S 2x8H 3d 3m5:5D 3x3C 0d ',NULL,'{"format":1,"version":33,"scoresheet":[],"turn":0,"phase":"play","hands":["8D 9H TD KC AC 2D","KD KD","7C 9S TD JD QC QS KH AC AH","3C 3S 3S 7S 7S 9C 9C JH 2H"],"sides":[[0,50,[["6","6C 6D 6H 6S 6S",0],["J","JC JC JK",1]],"3H"],[0,50,[["4","4C 4C 4D 4H 4H 4S 2D",1],["5","5C 5D 5D 5H 5S",0],["Q","QH QH QS 2S",1]],"3D"]],"pile":"8S 4D TS 8H 3C","stock":"2C 9S KS AS 7H 9D 6H QD 8H 9D 8C 3H 7H 5S KH TH JS 5H 8S JH AD AD QD 2H 7C 3D JK TC AH JD 5C TC 7D JS 7D 9H KS TH 6C JK AS 8D JK QC 2S TS KC 2C 4S 8C 6D","known":["","","","3S 3S 7S 9C"],"discards":["3S 3S 4D","3C 9C TS","4H 5D 8H","6H 8S 3C"],"taken":[1,0,0,7],"exposed":[true,true,true,true],"new_melds":""}',1,0,0,NULL,NULL,0);
INSERT INTO "games" VALUES('j9gsSLKxUxWA3FiC0xjASR','yMdsNRwGzxM7MfuH4pTuXp','2026-03-12','playing',NULL,1773316800000000,1773316800000000,'active',NULL,'two_player',NULL,'medium',3000,'medium-3','MYYw3xKRDwTEUcQacsu06qw3BUlSV3G6bR7QWlro9zM',12,'0d 0mQ:QH,QS,JK 0m4:4C,4D,JK 0m5:5C,5H,JK 0x3S 1d 1x8C 0d 0x6D 1d 1x8D 0d ',NULL,'{"format":1,"version":12,"scoresheet":[],"turn":0,"phase":"play","hands":["6C 6H 7D 7H 8C 9C TD TS JD KC","4D 5D 6D 7C 7H 8H 8S 9S TC TS JC JH QC KC KH AH 2D"],"sides":[[0,50,[["4","4C 4D JK",1],["5","5C 5H JK",1],["Q","QH QS JK",1]],"3H 3H"],[0,50,[],""]],"pile":"TC 3S 8C 6D 8D","stock":"8D 4S 9D 3D AC 6H 8H 7S 9H 2C 6S KS 7S 8S KS 6S 3S TD 5H 2C 4H AS 5C JK 5S 9C JC 2H 4S 2S QD 9S 2S 9D 3C 7D JS QC 3D TH 5S QH QD TH KD AS 6C 9H 4H 5D AC KH AD 2D 7C 3C AD 2H JS KD 4C JH QS JD AH","known":["",""],"discards":["3S 6D","8C 8D"],"taken":[0,0],"exposed":[true,false],"new_melds":""}',1,0,0,NULL,'4:0 8:0 ',0);
INSERT INTO "games" VALUES('P3738rFOL7lCpSzZ5Htrlv','tz8DiG9KBYGOm3yNbzYdxW',NULL,'ranked',NULL,1773316800000000,1773316800000000,'finished',4975,'partnership',NULL,'medium',3000,'medium-3','MUECQhhdBludg0EeCjTsV7dm1QrlSoeZnQeyXpsDNCY',279,'0d 0mA:AD,AH,2S 0mQ:QC,QS,2D 0x4H 1d 1x7C 2t7:7C,JK 2x4H 3d 3x5C 0d 0m7:7H 0x5C 1d 1m9:9C,9D,9S/T:TD,TD,TS 1x4C 2d 2m6:6C,6C,6H 2m7:7D 2x8H 3t8:8D,8S 3m4:4C,4C,4H,4H 3m5:5C,5C,5D 3m9:9H,9H 3mT:TC,TH 3xAC 0t 0m6:6D 0x8S 1d 1m4:4S 1m8:8C 1xJH 2tJ:JD,JS 2mQ:QC 2mA:AH 2xKD 3d 3xAS 0t 0xTH 1d 1x3C 2d 2m6:JK/A:JK 2x8S 1d 1x3C 2d 2mJ:JC,JD,JK 2m6:6C,6C,6S 2x8H 3d 3xJH 0t 0m7:7C,7D,2C 0mK:KS,KS,JK 0m6:JK 0x3C 1d 1mA:AH,AS,2S 1x3S 2d 2m6:6D 2mK:KD,KD 2x9D 3d 3mA:AC,AS 3x5C 0d 0mJ:JS 0x3C 1d 1x5D 2d 2x9C 3d 3x9D 0d 0x4H 1d 1mA:AD 1x9H 2d 2x5S 3d 3xTD 0d 0x4S 1d 1xQH 2d 2xQC 3tQ:QD,QH 3mA:2D 3m5:5C,5D,5S 3m9:9C,9D,9D,9H 3mQ:QH 3x3C 0d 0x5H 1d 1mQ:QS,2D,2H 1x7C 2t 2x5H 3d 3x3C 0d 0mK:KC 0x8H 1d 1m5:5D 1x8S 2d 2x3C 3d 3x3S 0d 0m7:7H 0x9C 1t 1m5:5H 1x3C 2d 2mK:KC 2x5H 3d 3m9:2C,2S 3mT:TD,TH,TS 3x4H 0d 0xTC 1d 1mT:TD 1x3C 2d 2x9S 3d 3m9:9S 3x8D 0d 0x5S 1t 1m5:5H 1m8:8D,8H,8S 1m9:9S 1mT:TC 1x3C 2d 2xKH 3d 3m8:8H 3x4S 0d 0mA:AC,AD,AH 0xQD 2d 2x4S 3d 3x5D 0t5:5D,5H,JK/T:TC,TH,TS 0m5:2D 0x3S 1d 1xTD 2t 2m5:5C,5C 2x7H 3d 3x6S 0d 0m5:2D 0x4S 1d 1m8:8D,8S,2C,JK 1x5H 2t 2m6:6D,6S,6S 2x4S 3d 3m4:4C,4D,4H 3m8:8H 3x7C 0d 0x7D 1d 1x6D 2t 2m7:7C,7D,7H 2x9H 3d 3xQD 0d 0mJ:JC,JS,JK 0x9H 1d 1mK:KC,KS,KS 1xJD 2t 2m5:5S 2mQ:QD,QH,QS 2x3S 3d 3x3C 0d 0x3C 1d 1xQH 2d 2xAS 3d 3x9D 0d 0mT:TS 0xAC 3d 3x3C 0d 0x4D 1d 1x5H 2d 2m8:8S,8S,2S,JK 2x6H 3d 3mT:TC,TD,TH/A:AC,AD,2C 3x7H 0t7:7D,7D 0m4:4D,4H,4S 0x3C 1d 1m6:6C,6D,6H 1mT:TS 1x3C 2d 2x5C 3d 3x9C 0d 0m4:4D 0x5H 1d 1x9H 2t9:9C,9S 2m9:9C 2x3C 3d 3xQC 0d 0x5S 1d 1mT:TS 1x7C 2t 2m5:5C,5H,5S 2xQC 3d 3xJD 0tJ:JH,JH 0mQ:QC,QC,QH 0x6H 1d 1xQD 2d 2mQ:QS 2x3C 3d 3m6:6C 3xJS 0t 0mQ:QD 0x3C 1d 1m8:8D,8H,8H 1x4C 2d 2m3:3C,3S,3S/5:5D/Q:2D,2H 2xAH ',1773316800000000,NULL,4,3280,2305,0,NULL,0);
INSERT INTO "games" VALUES('V3aPRRC8LYauUAzS4YgIGa','yMdsNRwGzxM7MfuH4pTuXp',NULL,'playing',NULL,1773316800000000,1773316800000000,'active',NULL,'partnership',NULL,'medium',3000,'medium-3','MUECQhhdBludg0EeCjTsV7dm1QrlSoeZnQeyXpsDNCY',27,'0d 0mA:AD,AH,2S 0mQ:QC,QS,2D 0x4H 1d 1x7C 2t7:7C,JK 2x4H 3d 3x5C 0d 0m7:7H 0x5C 1d 1m9:9C,9D,9S/T:TD,TD,TS 1x4C 2d 2m6:6C,6C,6H 2m7:7D 2x8H 3t8:8D,8S 3m4:4C,4C,4H,4H 3m5:5C,5C,5D 3m9:9H,9H 3mT:TC,TH 3xAC 0t ',NULL,'{"format":1,"version":27,"scoresheet":[],"turn":0,"phase":"play","hands":["6D 8S TH KS","4S 6S 6S 8C JH","JD JS QC KD AH JK","AS"],"sides":[[0,50,[["6","6C 6C 6H",0],["7","7C 7C 7D 7H JK",1],["Q","QC QS 2D",1],["A","AC AD AH 2S",1]],"3D"],[0,50,[["4","4C 4C 4H 4H",0],["5","5C 5C 5D",0],["8","8D 8H 8S",0],["9","9C 9D 9H 9H 9S",0],["T","TC TD TD TH TS",0]],""]],"pile":"","stock":"2H 2C 3C JK QD AD 7S 5H JC 7D QH 2S AS 5S 2C JH 9S 3S JD 4D 2D 3D TC TS JC 8C QH KC 7S 8D KC 2H 3H KH KS QD 3H 7H 5S 4D 4S 8H AC KH 9C 6D 6H 5H JS 5D 3C JK QS 9D 3S KD","known":["","","",""],"discards":["4H 5C","7C 4C","4H 8H","5C AC"],"taken":[1,0,3,5],"exposed":[true,true,true,true],"new_melds":""}',1,0,0,NULL,NULL,0);
INSERT INTO "games" VALUES('CM0WuTrvre5DCytUcTOZdD','yMdsNRwGzxM7MfuH4pTuXp',NULL,NULL,NULL,1773316800000000,1773316800000000,'active',NULL,'partnership','{"ask_partner":true}','medium',5000,'medium-2','both-ask-1',380,'0d 0m8:8C,8D,8H/J:JC,JD,JH,JH 0m8:JK 0m8:JK 0x4C 1d 1x3C 2d 2m8:8S 2x4C 3d 3x3C 0d 0x5S 1d 1x3S 2d 2x4S 3d 3x3S 0d 0xTH 1d 1x7C 2d 2xQC 3d 3x5D 0d 0xQS 1d 1m6:6D,6H,6S,2C/7:7D,7H,7S 1xQD 2tQ:QS,2C 2m4:4C,4C,4S 2mQ:QC,QH,QS 2x3C 3d 3m7:7C,7S 3x4H 0t 0x3C 1d 1x9H 2d 2x3C 3d 3xKD 0tK:KC,KH 0x3C 1d 1xKD 2d 2mK:KC,KS,2S,JK 2m8:2H 2x3S 3d 3x8C 0t 0m3:3C,3C,3S/K:KD 0x9H 1d 1x3S 2d 2x4H 3d 3x4D 0d 0x5C 1d 1x4D 2d 2x6D 3d 3x3S 0d 0x7H 1d 1x5D 2d 2x6H 3d 3mJ:JD,JD,JS 3mQ:QC,QC,QD 3x5D 0d 0x7S 1t7:7C,JK 1m4:4D,4D,4H,4S 1m5:5C,5D,5D,5S 1m7:7H 1mJ:JC 1x3S 2d 2m8:8C,8D,2S,2S 2xKH 3d 3x6C 0d 0m8:8H 0mT:TH,TH,2D 0mQ:QD,QH,QS 0x9C 1d 1m5:5H 1x3S 2d 2mT:TC 2x3C 3d 3m5:2H,JK 3m7:7H 3x6D 0d 0x5C 1d 1m4:4C 1x6D 2d 2x9C 3d 3x9H 0d 0x9D 1d 1x6C 2d 2x9H 3d 3m5:5H 3x9S 0d 0xJC 1t 1m5:5C 1m6:6C,6C,6D,6D,6H 1m9:9C,9C,9D,9H,9H,9S 1x3C 2d 2mQ:QH,2C,2C,2D 2xKS 3d 3xAS 0tA:AH,AH 0x3C 1d 1m9:JK 1m7:7D 1x3S 2d 2xJH 3t 3x3C 0d 0x3C 1d 1mJ:JH 1x3S 2d 2x4S 3t 3m3:3C,3C,3S,3S 3xTS 2d 2x3C 3d 3x5H 0d 0x4C 1d 1x5S 2d 2m8:8C,8H,JK/T:TC,TH,TS 2x7H 3t7:7D,7D,2S/9:9H,9H,JK 3m7:7C 3x3C 0d 0m5:5C,5C,5D 0m8:8D 0mT:TH 0mQ:QS,QS,2D 0x4D 1d 1x3C 2d 2x9D 3d 3x3S 0d 0m8:8S 0xJH 1d 1m9:9D 1x4H 2d 2m8:2S,JK 2xKS 3tK:KH,2C 3m4:4C,4D,4H 3m9:9D 3x3C 0d 0xKH 1d 1m9:2H,JK 1m4:4S 1mK:KD 1x8S 2t 2x3C 3d 3m5:5D,5H,5S 3x3C 0d 0xJS 1d 1mK:KC 1xQH 2t 2x3C 3d 3m6:6C,6D,6S 3x3S 0d 0xKD 1t 1m6:6C,6S 1x3C 2d 2x3C 3d 3m7:7S 3xAH 0tA:AD,AS 0x3C 1d 1m6:6D 1x3S 2d 2mA:AD 2x9C 3d 3xJH 0d 0x3C 1d 1xJD 2tJ:JS,2C 2mJ:JH 2x3C 3d 3x8C 0tJ:JS 0x3C 3d 3x3S 0d 0m4:4D,4D,2D/9:9C,9S,JK 0x5S 1d 1mJ:JC,JH,2H/A:AD,AH,AS 1x9H 2t 2m4:4H,4S 2m9:9C,9S 2x3S 3d 3mT:TC,TD,TS 3mJ:JD 3x7H 0d 0xTH 1t 1x3S 2d 2xAH 3d 3m8:8D,8H,8H 3x5D 0d 0x3S 1d 1x7H 2t7:7C,7S 2x3S 3d 3x5S 0d 0xJD 1t 1x3S 2d 2m7:7C 2x3S 3d 3mJ:JS 3xKC 0tK:KD,KS 0x3S 1d 1mJ:2D 1mK:KC,KH,KS 1xQH 2d 2m9:2S 2m6:6C,6C,6H 2x8C 3t 3mQ:QC,QH,QH 3x3S 0d 0m4:4S 0x3S 1d 1mK:KD 1x7S 2t 2m4:2S 2x3S 3d 3x4H 0t 0x3S 1d 1mJ:JC 1x5C 2d 2m5:5D,5H,5S 2x3S 3d 3mQ:QD 3x7D 0t6:6C,6S,JK/A:AC,AS,AS 0x4S 1d 1x3S 2d 2mQ:QC,QH,QS 2x7C 3t7:7D,7S/K:KC,KH,KS/A:AD,AH,JK 3x3S 0d 0m6:6H 0x5D 1d 1mA:AD 1xQS 2d 2x3C 3d 3m7:7H 3x4S 0d 0x4D 1t4:4C,2H 1m4:4S 1x3C 2d 2m9:9H,9S,9S 2x3S 3d 3xQD 0t 0m9:9C 0x3C 1d 1x3S 2d 2m5:5C,5C,5S 2xTS 3d 3x8S 0d 0m9:9H 0x3S 1d 1x3C 2d 2a ',NULL,'{"format":1,"version":380,"scoresheet":[[1,61,0,false,[[445,600,200,100,-75,1270,1270],[60,0,0,0,-155,-95,-95]]],[2,163,3,false,[[280,300,0,0,-40,540,1810],[465,1100,200,100,-90,1775,1680]]],[3,255,0,false,[[425,300,300,100,-55,1070,2880],[340,300,0,0,-40,600,2280]]],[4,333,3,false,[[275,600,200,0,-80,995,3875],[320,300,100,100,-5,815,3095]]]],"turn":0,"phase":"answer","hands":["8D KS","5D 5H 6C 6D 9D TC TH JS QC QS JK","JH 2H 2S","6H 9C TS"],"sides":[[3875,120,[["5","5C 5C 5S",0],["6","6C 6H 6S JK",1],["9","9C 9H 9H 9S 9S",0],["Q","QC QD QH QS",0],["A","AC AH AS AS",0]],"3D"],[3095,120,[["4","4C 4D 4S 2H",1],["7","7C 7D 7H 7S",0],["K","KC KH KS",0],["A","AD AD AH JK",1]],"3H"]],"pile":"3C 3S TS 8S 3S 3C","stock":"2C KD 7D 4D 2S 4S 4H JD 3H 5H TH JC 2D 8D KC 3D 8H QD 4H 7S 8C JH 7C TD 8S JS 8H 2D 6D JD 9D 5S AC KH 4C 5D TD 8C 2C 6S JK JC KD 7H QH TC","known":["","5D QS","",""],"discards":["4S 5D 4D 3C 3S","3S QS 3C 3S 3C","7C 3C 3S TS","3S 4S QD 8S"],"taken":[4,6,0,3],"exposed":[true,true,true,true],"new_melds":"","may_ask":false,"said":null,"told_no":[]}',5,3875,3095,NULL,NULL,1);
INSERT INTO "games" VALUES('14OwjzhDpDJ5b8pzhJ6tYG','tz8DiG9KBYGOm3yNbzYdxW','tournaments/cup/1','ranked',NULL,1773316880000000,1773316880000000,'finished',1835,'partnership','{"hand_size":13}','easy',500,'easy-2','6zKz-quol5C4BrNJoXLj2xgOAFvI_ykX0aXVJWUqaFg',56,'0d 0m8:8D,8D,JK/Q:QC,QC,QH 0m9:9C,9D,2D 0x3S 1d 1m9:9C,9S,2S,2S 1m9:2H 1x6S 2t6:6H,2D 2m7:7C,7C,7S 2m8:8H,8S 2mT:TC,TC,TS 2x5H 3t5:5C,5D 3m5:5H 3m5:JK 3m5:JK 3m5:2C 3x4D 0d 0mT:TD 0x4H 1t4:4C,4S 1m4:4D 1xJC 2d 2x3C 3d 3xTD 0t 0x3C 1d 1m9:9H 1xKH 2d 2m8:8S 2x3S 3d 3xKC 0d 0xJC 1d 1xTS 2t 2mK:KC,KH,KH 2xJC 3tJ:JC,JS 3x7H 0t 0mK:KC,KD 0xJD 1t 1x7H 2d 2m3:3C,3S,3S/8:8H 2x4S ',1773316880000000,NULL,1,835,645,0,'3:0 21:0 30:0 40:0 50:0 ',0);
INSERT INTO "games" VALUES('gg3UHYA75NQgl1slCviPGs','yMdsNRwGzxM7MfuH4pTuXp','tournaments/cup/1','playing',NULL,1773316880000000,1773316880000000,'active',NULL,'partnership','{"hand_size":13}','easy',500,'easy-2','6zKz-quol5C4BrNJoXLj2xgOAFvI_ykX0aXVJWUqaFg',2,'0d 0m8:8D,8D,JK/Q:QC,QC,QH ',NULL,'{"format":1,"version":2,"scoresheet":[],"turn":0,"phase":"play","hands":["3S 9C 9D TD JD KC AC 2D","4S 6S 7H 9C 9S TH TS JC KH KS 2H 2S 2S","3C 5H 6H 7C 7C 7S 8H 8S TC TC TS KH 2D","4D 5C 5D 5H 6C 8C TD JC JS KC 2C JK JK"],"sides":[[0,50,[["8","8D 8D JK",1],["Q","QC QC QH",0]],"3H"],[0,50,[],""]],"pile":"3S","stock":"4C 4H 4S 7H 9H 8S 6H KD 3H 7D 8H KD 5S 3C JS 9S 7D JH 4C 6S JK 6C AH TH 9H 5D AD 3D QS AD AS JH 5C 7S QD 8C QH KS 6D 6D 4D QD AS 9D 4H 3D AH AC JD QS 2H 5S 2C","known":["","","",""],"discards":["","","",""],"taken":[0,0,0,0],"exposed":[false,false,false,false],"new_melds":"8Q"}',1,0,0,NULL,'',0);
CREATE TABLE identities (
	issuer TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, anonymous BOOLEAN DEFAULT 0, 
	PRIMARY KEY (issuer, subject), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "identities" VALUES('operator','account-1','FpeOBdqi8qOEsY0KTG4ati',1773316880000000,0);
CREATE TABLE imported_streaks (
	player_id TEXT NOT NULL, 
	current INTEGER NOT NULL, 
	longest INTEGER NOT NULL, 
	last_played DATE, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "imported_streaks" VALUES('FpeOBdqi8qOEsY0KTG4ati',120,120,'2026-03-11');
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
INSERT INTO "league_members" VALUES('ir5xsJBXsFU0m1R05kZmmw',2,'tz8DiG9KBYGOm3yNbzYdxW',1773316800000000,NULL);
INSERT INTO "league_members" VALUES('ir5xsJBXsFU0m1R05kZmmw',1,'yMdsNRwGzxM7MfuH4pTuXp',1773316800000000,NULL);
CREATE TABLE leagues (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	invite_code TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "leagues" VALUES('ir5xsJBXsFU0m1R05kZmmw','The Friday Club','ENQ5RRVH5C3RRFJ',1773316800000000);
CREATE TABLE "lines_of_play" (round_id TEXT NOT NULL, line TEXT NOT NULL, game_id TEXT, timing TEXT NOT NULL, PRIMARY KEY (round_id, line), FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE SET NULL) WITHOUT ROWID;
INSERT INTO "lines_of_play" VALUES('tournaments/cup/1','eOpg5n3ugiQ','14OwjzhDpDJ5b8pzhJ6tYG','[1773316880000, [0, 0, 0, 0, 0]]');
INSERT INTO "lines_of_play" VALUES('tournaments/cup/1','oHAh6sbt2On','14OwjzhDpDJ5b8pzhJ6tYG','[1773316880000, [0, 0, 0, 0, 0]]');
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
INSERT INTO "operator_keys" VALUES('2b0bc5b8','c9685885bd0c21fd635515ae7b56758f9a97f0964c8f3978a27d7e1d3c73018b','read moderate tokens contests sandbox',1773316880000000);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	banned BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, country TEXT, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "players" VALUES('FpeOBdqi8qOEsY0KTG4ati','Golden Jaguar',0,1773316880000000,NULL);
INSERT INTO "players" VALUES('tz8DiG9KBYGOm3yNbzYdxW','Zoë 🂡',0,1773230400000000,NULL);
INSERT INTO "players" VALUES('yMdsNRwGzxM7MfuH4pTuXp','Ana',0,1773230400000000,NULL);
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
INSERT INTO "recovery_codes" VALUES('yMdsNRwGzxM7MfuH4pTuXp','d5bddd756bbe43027fb14e999a69cf63e386ed1b95b0abbcc3274e7b1c87fc1d',1773316880000000);
CREATE TABLE reports (
	player_id TEXT NOT NULL, 
	reporter_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, reporter_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(reporter_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "reports" VALUES('yMdsNRwGzxM7MfuH4pTuXp','tz8DiG9KBYGOm3yNbzYdxW','Ana',1773230400000000);
CREATE TABLE "rounds" (id TEXT NOT NULL, ruleset TEXT NOT NULL, rules TEXT, level TEXT NOT NULL, target INTEGER NOT NULL, computer TEXT NOT NULL, seed TEXT NOT NULL, opens_at BIGINT NOT NULL, ends_at BIGINT NOT NULL, closes_at BIGINT NOT NULL, address_key TEXT, identity_key TEXT, deals TEXT NOT NULL, requires_identity BOOLEAN, closed BOOLEAN NOT NULL, par INTEGER, swept BOOLEAN NOT NULL, PRIMARY KEY (id));
INSERT INTO "rounds" VALUES('2026-03-11','two_player',NULL,'medium',3000,'medium-3','f4u47AmTVmXkFnzMdA1Kb9ruYVU-WNKYhoiUrvsiPe8',1773187200000000,1773273600000000,1773280800000000,NULL,NULL,'hidden',NULL,1,6110,1);
INSERT INTO "rounds" VALUES('2026-03-12','two_player',NULL,'medium',3000,'medium-3','MYYw3xKRDwTEUcQacsu06qw3BUlSV3G6bR7QWlro9zM',1773273600000000,1773360000000000,1773367200000000,'RH8e9NRGIneeM1dg1tQulBQ7tipGlIaDkKixZKlEw84','rgbAMITKubZDjWL8STfeiaR_muUFeULNa_p4u0yMWmA','hidden',NULL,0,NULL,0);
INSERT INTO "rounds" VALUES('tournaments/cup/1','partnership','{"hand_size":13}','easy',500,'easy-2','6zKz-quol5C4BrNJoXLj2xgOAFvI_ykX0aXVJWUqaFg',1773316880000000,1773403280000000,1773410480000000,'oqqfzgIeoSHeOSj69ZPBYJHQbuUfFlW81ivUSnWeOjM','JkbgZ5DliVuSintaXK7R8Q26UW5Z2NnkXd9ETxEmQ8E','hidden',0,0,NULL,0);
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
INSERT INTO "score_counts" VALUES('2026-03',0,493,1);
INSERT INTO "score_counts" VALUES('2026-03',0,826,1);
INSERT INTO "score_counts" VALUES('2026-03',1,7,1);
INSERT INTO "score_counts" VALUES('2026-03',1,12,1);
INSERT INTO "score_counts" VALUES('2026-03',2,0,2);
INSERT INTO "score_counts" VALUES('2026-03-11',0,493,1);
INSERT INTO "score_counts" VALUES('2026-03-11',0,826,1);
INSERT INTO "score_counts" VALUES('2026-03-11',1,7,1);
INSERT INTO "score_counts" VALUES('2026-03-11',1,12,1);
INSERT INTO "score_counts" VALUES('2026-03-11',2,0,2);
INSERT INTO "score_counts" VALUES('2026-W11',0,493,1);
INSERT INTO "score_counts" VALUES('2026-W11',0,826,1);
INSERT INTO "score_counts" VALUES('2026-W11',1,7,1);
INSERT INTO "score_counts" VALUES('2026-W11',1,12,1);
INSERT INTO "score_counts" VALUES('2026-W11',2,0,2);
INSERT INTO "score_counts" VALUES('all-time',0,493,1);
INSERT INTO "score_counts" VALUES('all-time',0,826,1);
INSERT INTO "score_counts" VALUES('all-time',1,7,1);
INSERT INTO "score_counts" VALUES('all-time',1,12,1);
INSERT INTO "score_counts" VALUES('all-time',2,0,2);
INSERT INTO "score_counts" VALUES('tournaments/cup/1',0,367,1);
INSERT INTO "score_counts" VALUES('tournaments/cup/1',1,5,1);
INSERT INTO "score_counts" VALUES('tournaments/cup/1',2,0,1);
INSERT INTO "score_counts" VALUES('tournaments/cup/all-time',0,367,1);
INSERT INTO "score_counts" VALUES('tournaments/cup/all-time',1,5,1);
INSERT INTO "score_counts" VALUES('tournaments/cup/all-time',2,0,1);
CREATE TABLE "screenings" (game_id TEXT NOT NULL, round_id TEXT NOT NULL, same_address INTEGER, flags TEXT, score INTEGER, verdict TEXT, finished_at BIGINT, PRIMARY KEY (game_id), FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "screenings" VALUES('14OwjzhDpDJ5b8pzhJ6tYG','tournaments/cup/1',0,'[{"code": "too_fast", "message": "flag.too_fast", "detail": "It played 5 turns in 0 s, which is faster than a person can.", "params": {"turns": 5, "seconds": 0}}]',1835,NULL,1773316880000000);
INSERT INTO "screenings" VALUES('E0IdWnvUrCpCb0OXRLHwNp','2026-03-11',0,'[{"code": "too_fast", "message": "flag.too_fast", "detail": "It played 59 turns in 0 s, which is faster than a person can.", "params": {"turns": 59, "seconds": 0}}]',4130,NULL,1773230400000000);
INSERT INTO "screenings" VALUES('bLIQNxSaFweWvCbT2RExHp','2026-03-11',1,'[{"code": "too_fast", "message": "flag.too_fast", "detail": "It played 34 turns in 0 s, which is faster than a person can.", "params": {"turns": 34, "seconds": 0}}]',2465,NULL,1773230400000000);
INSERT INTO "screenings" VALUES('gg3UHYA75NQgl1slCviPGs','tournaments/cup/1',1,NULL,NULL,NULL,NULL);
INSERT INTO "screenings" VALUES('j9gsSLKxUxWA3FiC0xjASR','2026-03-12',0,NULL,NULL,NULL,NULL);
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
INSERT INTO "table_seats" VALUES('jAUuAVLj4gY4zOb2X9dm4X','tz8DiG9KBYGOm3yNbzYdxW',0,0,1,1773316800000000,NULL);
INSERT INTO "table_seats" VALUES('jAUuAVLj4gY4zOb2X9dm4X','yMdsNRwGzxM7MfuH4pTuXp',2,1,0,1773316800000000,NULL);
CREATE TABLE table_totals (
	player_id TEXT NOT NULL, 
	played INTEGER NOT NULL, 
	won INTEGER NOT NULL, played_at BIGINT, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "table_totals" VALUES('tz8DiG9KBYGOm3yNbzYdxW',0,0,NULL);
INSERT INTO "table_totals" VALUES('yMdsNRwGzxM7MfuH4pTuXp',0,0,NULL);
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, used BOOLEAN DEFAULT 1 NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "tokens" VALUES('4659d6e84a0a6cc8089de711ba5b8e8940cf152de177f1d066fd6b1da708f393','tz8DiG9KBYGOm3yNbzYdxW',1773230400000000,1);
INSERT INTO "tokens" VALUES('fb433790270f09d6100febd17b2377fb45e59f20191636daf4f75d4e42babd21','yMdsNRwGzxM7MfuH4pTuXp',1773230400000000,1);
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
CREATE INDEX oldest_undecided ON screenings (finished_at, game_id) WHERE flags IS NOT NULL AND verdict IS NULL;
CREATE INDEX forgiven_by_player ON forgiven_days (player_id, date);
CREATE INDEX forgiven_by_age ON forgiven_days (created_at, id);
CREATE INDEX seeks_by_player ON seeks (player_id);
CREATE INDEX seeks_by_expiry ON seeks (status, expires_at);
CREATE INDEX seeks_by_rating ON seeks (pool, rating, created_at) WHERE status = 'waiting';
COMMIT;
