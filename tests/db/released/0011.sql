BEGIN TRANSACTION;
CREATE TABLE action_notes (
	serial INTEGER NOT NULL, 
	player_id TEXT, 
	about TEXT NOT NULL, 
	PRIMARY KEY (serial), 
	FOREIGN KEY(serial) REFERENCES feed (serial) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "action_notes" VALUES(10,'N7LvQjCfQztYHDgBhcgFAD','Renamed the league “The Tuesday Club” to “The Friday Club”.');
INSERT INTO "action_notes" VALUES(11,'30bHplYURKA8r7H2QOfjfs','Handed a league to “Ana” #DHDT.');
CREATE TABLE "address_counts" (round_id TEXT NOT NULL, hash TEXT NOT NULL, attempts INTEGER NOT NULL, PRIMARY KEY (round_id, hash)) WITHOUT ROWID;
INSERT INTO "address_counts" VALUES('2026-03-12','222a82ee4abd585f991934f6a5f16c5a',1);
INSERT INTO "address_counts" VALUES('tournaments/cup/1','13ab626177cf7c6a0c019074e4905a43',2);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0011');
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
INSERT INTO "boards" VALUES('2026-03',2,0,7262195714082081322,1775008800000000,0);
INSERT INTO "boards" VALUES('2026-03-11',2,0,8173624388151534811,1773280800000000,1);
INSERT INTO "boards" VALUES('2026-03-12',0,0,5493004167085296624,1773367200000000,0);
INSERT INTO "boards" VALUES('2026-W11',2,0,3360032475207361974,1773626400000000,0);
INSERT INTO "boards" VALUES('all-time',2,0,7946875773140200629,NULL,0);
INSERT INTO "boards" VALUES('tournaments/cup/1',1,1,6375529606908425375,1773410480000000,0);
INSERT INTO "boards" VALUES('tournaments/cup/all-time',1,1,2909937257090853087,NULL,0);
CREATE TABLE "card_tables" (id TEXT NOT NULL, invite_code TEXT NOT NULL, status TEXT NOT NULL, revision INTEGER NOT NULL, removed TEXT NOT NULL, turn_seconds INTEGER NOT NULL, turn INTEGER, deadline BIGINT, rematch_of TEXT, asker_seat INTEGER, created_at BIGINT NOT NULL, changed_at BIGINT NOT NULL, active_at BIGINT NOT NULL, stayed TEXT NOT NULL, game_id TEXT NOT NULL, game_status TEXT NOT NULL, people TEXT NOT NULL, dealt_at BIGINT, ruleset TEXT NOT NULL, rules TEXT, level TEXT NOT NULL, target INTEGER NOT NULL, computer TEXT NOT NULL, seed TEXT NOT NULL, version INTEGER NOT NULL, log TEXT NOT NULL, finished_at BIGINT, state TEXT, hand_number INTEGER NOT NULL, our_total INTEGER NOT NULL, their_total INTEGER NOT NULL, winner INTEGER, earlier_state TEXT, PRIMARY KEY (id));
INSERT INTO "card_tables" VALUES('fhLCtl3T6LFsspIjVj5yK1','RP3XRYJHPXKXNCK','playing',6,'',60,2,1773316960000000,NULL,NULL,1773316800000000,1773316880000000,1773316880000000,'','Sy1GMsaPqjMzXX77j3Vvom','active','02',1773316800000000,'partnership','{"ask_partner":true}','easy',500,'easy-2','Y21oxjIDUeMUzybJlcCqWg-jklZCDE9sMsKM8PWN3aY',7,'0d* 0mK:KC,KD,KH,2D* 0x4C* 1d 1mA:AC,AH,JK 1x4D 2d ',NULL,'{"format":1,"version":7,"scoresheet":[],"turn":2,"phase":"play","hands":["6C 6S TC TD JH 2C JK","6C 7C 8C 8S 9D 9S TS QC","3C 5H 7C 9C 9H TH JH QD KS KS 2H 2S","4D 5C 5C 7D 7S 8C 9S JD QH QS AS"],"sides":[[0,50,[["K","KC KD KH 2D",1]],"3D"],[0,50,[["A","AC AH JK",1]],""]],"pile":"8S 4C 4D","stock":"3D QS KH 5H JK 5S KC 8D 7D 8H 2S 4S 7S 5S TH 7H 8H AS TD AH 6S 6H JC 7H 6D 6H 3S 9D 8D 3H QH JK 9H AD 2C JC 2D KD 5D JD TC 4S TS QC 2H 4C QD 6D 3S AC 3H 5D 4H 9C 3C 4H JS JS AD","known":["","","",""],"discards":["4C","4D","",""],"taken":[0,0,0,0],"exposed":[true,true,false,false],"new_melds":"","may_ask":true,"said":null,"told_no":[]}',1,0,0,NULL,'{"format":1,"version":6,"scoresheet":[],"turn":2,"phase":"draw","hands":["6C 6S TC TD JH 2C JK","6C 7C 8C 8S 9D 9S TS QC","3C 5H 7C 9C 9H JH QD KS KS 2H 2S","4D 5C 5C 7D 7S 8C 9S JD QH QS AS"],"sides":[[0,50,[["K","KC KD KH 2D",1]],"3D"],[0,50,[["A","AC AH JK",1]],""]],"pile":"8S 4C 4D","stock":"TH 3D QS KH 5H JK 5S KC 8D 7D 8H 2S 4S 7S 5S TH 7H 8H AS TD AH 6S 6H JC 7H 6D 6H 3S 9D 8D 3H QH JK 9H AD 2C JC 2D KD 5D JD TC 4S TS QC 2H 4C QD 6D 3S AC 3H 5D 4H 9C 3C 4H JS JS AD","known":["","","",""],"discards":["4C","4D","",""],"taken":[0,0,0,0],"exposed":[true,true,false,false],"new_melds":"","may_ask":false,"said":null,"told_no":[]}');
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
INSERT INTO "challenge_members" VALUES('uRqsxeR9fCFIk1lQRTLbCZ',0,'N7LvQjCfQztYHDgBhcgFAD','owpHJ4Jsa8CuYLHSwQnXiz',1,'[[555, 930], [655, 490], [455, 635], [590, 545], [295, 1325]]',1773316800000000,NULL);
INSERT INTO "challenge_members" VALUES('uRqsxeR9fCFIk1lQRTLbCZ',1,'30bHplYURKA8r7H2QOfjfs','F5BAP8BwUT7kYSJc0NnBbo',1,NULL,1773316800000000,NULL);
INSERT INTO "challenge_members" VALUES('fQbw0nijm9QPFRHHLhX9wH',0,'30bHplYURKA8r7H2QOfjfs',NULL,0,NULL,1773316800000000,NULL);
CREATE TABLE "challenges" (id TEXT NOT NULL, invite_code TEXT NOT NULL, ruleset TEXT NOT NULL, rules TEXT, level TEXT NOT NULL, target INTEGER NOT NULL, computer TEXT NOT NULL, seed TEXT NOT NULL, created_at BIGINT NOT NULL, closes_at BIGINT NOT NULL, closed BOOLEAN NOT NULL, hours INTEGER NOT NULL, rematch_id TEXT, PRIMARY KEY (id));
INSERT INTO "challenges" VALUES('uRqsxeR9fCFIk1lQRTLbCZ','HHYFE7Y6X7MX42J','partnership',NULL,'medium',3000,'medium-3','iip4MKchc68flvcuktM-ZML1NFmHIM_KNREYo1OTZWQ',1773316800000000,1773576000000000,0,72,NULL);
INSERT INTO "challenges" VALUES('fQbw0nijm9QPFRHHLhX9wH','7WYQFW7ERKEA9RM','two_player','{"hand_size":13}','medium',500,'medium-3','schClb9OySlHoZb6rZdJ1sHc4jah3rv-Ml6GLyHl8u8',1773316800000000,1773576000000000,0,72,NULL);
CREATE TABLE day_counts (
	date DATE NOT NULL, 
	what TEXT NOT NULL, 
	slot INTEGER NOT NULL, 
	count INTEGER NOT NULL, 
	PRIMARY KEY (date, what, slot)
)
 WITHOUT ROWID

;
INSERT INTO "day_counts" VALUES('2026-03-11','attempts',3,1);
INSERT INTO "day_counts" VALUES('2026-03-11','attempts',4,1);
INSERT INTO "day_counts" VALUES('2026-03-11','ended',4,1);
INSERT INTO "day_counts" VALUES('2026-03-11','ended',5,1);
INSERT INTO "day_counts" VALUES('2026-03-11','flagged',4,1);
INSERT INTO "day_counts" VALUES('2026-03-11','flagged',6,1);
INSERT INTO "day_counts" VALUES('2026-03-11','new_players',4,1);
INSERT INTO "day_counts" VALUES('2026-03-11','new_players',6,1);
INSERT INTO "day_counts" VALUES('2026-03-11','returned_in_week',2,1);
INSERT INTO "day_counts" VALUES('2026-03-11','returned_next_day',4,1);
INSERT INTO "day_counts" VALUES('2026-03-11','undecided',0,1);
INSERT INTO "day_counts" VALUES('2026-03-11','undecided',5,1);
INSERT INTO "day_counts" VALUES('2026-03-12','attempts',3,1);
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
	game_id TEXT, 
	PRIMARY KEY (board, minus_score, achieved_at, player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 WITHOUT ROWID

;
INSERT INTO "entries" VALUES('2026-03',-2855,1773230400000000,'N7LvQjCfQztYHDgBhcgFAD','Zoë 🂡',1,0,NULL);
INSERT INTO "entries" VALUES('2026-03',-2610,1773230400000000,'30bHplYURKA8r7H2QOfjfs','Ana',1,0,NULL);
INSERT INTO "entries" VALUES('2026-03-11',-2855,1773230400000000,'N7LvQjCfQztYHDgBhcgFAD','Zoë 🂡',1,0,'Sa77brU4tZ9k3nOIiYcjZF');
INSERT INTO "entries" VALUES('2026-03-11',-2610,1773230400000000,'30bHplYURKA8r7H2QOfjfs','Ana',1,0,'bftCkrwlvmrWxSYCPhXKtI');
INSERT INTO "entries" VALUES('2026-W11',-2855,1773230400000000,'N7LvQjCfQztYHDgBhcgFAD','Zoë 🂡',1,0,NULL);
INSERT INTO "entries" VALUES('2026-W11',-2610,1773230400000000,'30bHplYURKA8r7H2QOfjfs','Ana',1,0,NULL);
INSERT INTO "entries" VALUES('all-time',-2855,1773230400000000,'N7LvQjCfQztYHDgBhcgFAD','Zoë 🂡',1,0,NULL);
INSERT INTO "entries" VALUES('all-time',-2610,1773230400000000,'30bHplYURKA8r7H2QOfjfs','Ana',1,0,NULL);
INSERT INTO "entries" VALUES('tournaments/cup/1',-2310,1773316880000000,'N7LvQjCfQztYHDgBhcgFAD','Zoë 🂡',1,1,'yfqNYiaa7Qpha5KjLFAbyS');
INSERT INTO "entries" VALUES('tournaments/cup/all-time',-2310,1773316880000000,'N7LvQjCfQztYHDgBhcgFAD','Zoë 🂡',1,1,NULL);
CREATE TABLE feed (
	serial INTEGER NOT NULL, 
	id BIGINT, 
	type TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	fields TEXT NOT NULL, 
	PRIMARY KEY (serial)
);
INSERT INTO "feed" VALUES(1,NULL,'game_finished',1773230400000000,'{"game_id": "bftCkrwlvmrWxSYCPhXKtI", "player_id": "30bHplYURKA8r7H2QOfjfs", "kind": "daily", "won": false, "score": 2610}');
INSERT INTO "feed" VALUES(2,NULL,'result_ranked',1773230400000000,'{"game_id": "bftCkrwlvmrWxSYCPhXKtI", "player_id": "30bHplYURKA8r7H2QOfjfs", "date": "2026-03-11", "score": 2610}');
INSERT INTO "feed" VALUES(3,NULL,'game_finished',1773230400000000,'{"game_id": "Sa77brU4tZ9k3nOIiYcjZF", "player_id": "N7LvQjCfQztYHDgBhcgFAD", "kind": "daily", "won": false, "score": 2855}');
INSERT INTO "feed" VALUES(4,NULL,'result_ranked',1773230400000000,'{"game_id": "Sa77brU4tZ9k3nOIiYcjZF", "player_id": "N7LvQjCfQztYHDgBhcgFAD", "date": "2026-03-11", "score": 2855}');
INSERT INTO "feed" VALUES(5,NULL,'day_closed',1773316800000000,'{"date": "2026-03-11", "held": 0, "undecided": 2}');
INSERT INTO "feed" VALUES(6,NULL,'game_finished',1773316800000000,'{"game_id": "owpHJ4Jsa8CuYLHSwQnXiz", "player_id": "N7LvQjCfQztYHDgBhcgFAD", "kind": "challenge", "won": false, "score": 2550}');
INSERT INTO "feed" VALUES(7,NULL,'operator_acted',1773316880000000,'{"key": "1228a44f", "action": "create_tournament", "target": "cup"}');
INSERT INTO "feed" VALUES(8,NULL,'game_finished',1773316880000000,'{"game_id": "yfqNYiaa7Qpha5KjLFAbyS", "player_id": "N7LvQjCfQztYHDgBhcgFAD", "kind": "tournament", "won": true, "score": 2310}');
INSERT INTO "feed" VALUES(9,NULL,'round_result_ranked',1773316880000000,'{"game_id": "yfqNYiaa7Qpha5KjLFAbyS", "player_id": "N7LvQjCfQztYHDgBhcgFAD", "tournament_id": "cup", "round": 1, "score": 2310}');
INSERT INTO "feed" VALUES(10,NULL,'operator_acted',1773316880000000,'{"key": "1228a44f", "action": "rename_league", "target": "bceJ4PjAVlPtZOIOURKOYh"}');
INSERT INTO "feed" VALUES(11,NULL,'operator_acted',1773316880000000,'{"key": "1228a44f", "action": "hand_over_league", "target": "bceJ4PjAVlPtZOIOURKOYh"}');
CREATE TABLE "games" (id TEXT NOT NULL, player_id TEXT NOT NULL, round_id TEXT, standing TEXT, retry_key TEXT, created_at BIGINT NOT NULL, moved_at BIGINT, status TEXT NOT NULL, score INTEGER, ruleset TEXT NOT NULL, rules TEXT, level TEXT NOT NULL, target INTEGER NOT NULL, computer TEXT NOT NULL, seed TEXT NOT NULL, version INTEGER NOT NULL, log TEXT NOT NULL, finished_at BIGINT, state TEXT, hand_number INTEGER NOT NULL, our_total INTEGER NOT NULL, their_total INTEGER NOT NULL, winner INTEGER, turn_times TEXT, PRIMARY KEY (id), FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY(round_id) REFERENCES rounds (id));
INSERT INTO "games" VALUES('bftCkrwlvmrWxSYCPhXKtI','30bHplYURKA8r7H2QOfjfs','2026-03-11','ranked',NULL,1773230400000000,1773230400000000,'finished',2610,'two_player',NULL,'medium',3000,'medium-3','7Y_8bMVJVrEOSLQ5omyFwTNiYpt8qEOz0xu_v2IN1C8',274,'0d 0m4:4C,4D,4H/6:6C,6S,6S/8:8C,8D,8D 0mJ:JC,JD,2D 0m8:JK 0xAS 1d 1x3C 0d 0m8:2S 0xQS 1d 1xQD 0d 0m8:8S 0x5C 1d 1x5S 0d 0x5H 1d 1x5H 0d 0xKS 1tK:KC,KH,2S 1m5:5C,5H,5H,5S 1mA:AD,AH,AS,AS 1x3C 0d 0xTS 1d 1m7:7D,7D,7S 1x6H 0t 0x7C 1d 1m7:7C 1mA:AC 1xJD 0t 0xQS 1d 1mT:TC,TD,TH 1x3S 0d 0mJ:2D 0x7C 1d 1mQ:QD,QH,QH,QS 1x4D 0t 0xTS 1d 1m7:7S 1mA:AD 1x4H 0t 0x7C 1d 1m8:8H,8H,8S 1mQ:QD 1x9S 0t9:9H,9H 0x7C 1d 1m5:5C,2C,2H,JK/A:JK 1x9S 1d 1x3S 0d 0m4:4C,4D,4H/T:TH,TH,2S 0mT:2C 0xKD 1d 1m4:4C,4D,4S/8:8C,8H,8S,8S 1m7:7C,7H,7S 1xTD 0t 0mT:TS 0xQC 1d 1x5D 0d 0m5:5C,5D,2C 0xJS 1d 1xQC 0d 0xKH 1tK:KH,KS 1xJS 0d 0m5:5S 0x7D 1d 1m8:8H 1x6H 0d 0x3S 1d 1m4:4H 1xJS 0tJ:JC,JD 0mJ:JS 0x6S 1d 1x6D 0d 0mJ:2H 0m9:9D,9H,9H 0x3S 1d 1m8:JK,JK 1x6C 0d 0xQH 1tQ:QC,QC 1m6:6C,6D,6S 1x3S 0d 0m9:9C 0x8D 1d 1m8:8C 1x5D 0t 0x3S 1d 1x5H 0t 0xAH 1d 1mK:KS 1mA:AC,AS,AS 1x9D 0t 0xAH 1d 1xJH 0t 0xKD 1d 1m7:7S 1x9S 0t 0xQD 1d 1mQ:QH 1x5H 0t 0x7D 1d 1m6:6H 1mQ:QS 1x9S 0t 0x6H 1d 1m4:2D/6:6S,2S,JK/T:TC,TD,TS 1xJD 0t6:6C,6D/7:7D,7S,2C/9:9D,9H,2S/J:JD,JH,JS 0x8H 1d 1x3C 0d 0m6:6D 0xKH 1d 1x3C 0d 0mT:TD,TH,JK 0x4S 1t4:4C,4C/5:5C,5H,5S/8:8H,8S,JK 1m8:8H 1x3C 0d 0m6:6C 0x7S 1d 1m4:4H 1mQ:QC,QD,QD 1x3C 0d 0mT:TS 0x6S 1d 1m5:5D 1xKH 0d 0m7:7H 0xQC 1t 1m7:7C,7D,7S 1x3C 0d 0xQS 1d 1x3C 0d 0mJ:JC 0m9:2D 0x4D 1t 1mQ:QS 1x3C 0d 0mJ:2C 0xAS 1d 1x3C 0d 0m9:9D 0x4D 1d 1m5:5C 1x3S 0d 0x4H 1t 1m4:4D 1mA:AD,AS,AS 1x3C 0d 0mT:TC 0xQH 1d 1m4:4S 1m9:9C,9H,9S 1x3C 0d 0mT:TD 0m7:7H 0xKS 1d 1mA:AC 1x3S 0d 0m9:9C 0x8C 1d 1mQ:2D,2S 1mK:KC,KD,KH 1x6H 0t 0x3C 1d 1m8:8D 1xJC 0t 0xAH 1d 1m8:8C 1mA:AC 1xJD 0t 0xKS 1d 1mA:AH 1xJS 0t 0xQH 1d 1m8:8D 1xJH 0t 0x8C 1d 1m7:7C 1mQ:QS 1x6S 0t 0x3C 1d 1m5:5S/T:TC,TS,JK 1x6S ',1773230400000000,NULL,3,2610,5415,1,'4:0 9:0 14:0 18:0 22:0 28:0 33:0 39:0 45:0 50:0 56:0 62:0 71:0 78:0 83:0 87:0 92:0 97:0 103:0 109:0 114:0 120:0 125:0 129:0 135:0 139:0 144:0 149:0 155:0 160:0 165:0 170:0 176:0 183:0 189:0 194:0 200:0 206:0 211:0 216:0 223:0 231:0 237:0 243:0 248:0 254:0 259:0 264:0 270:0 ');
INSERT INTO "games" VALUES('Sa77brU4tZ9k3nOIiYcjZF','N7LvQjCfQztYHDgBhcgFAD','2026-03-11','ranked',NULL,1773230400000000,1773230400000000,'finished',2855,'two_player',NULL,'medium',3000,'medium-3','7Y_8bMVJVrEOSLQ5omyFwTNiYpt8qEOz0xu_v2IN1C8',279,'0d 0m4:4C,4D,4H/6:6C,6S,6S/8:8C,8D,8D 0m6:2D 0mJ:JC,JD,JK 0xAS 1d 1x3C 0d 0mJ:2S 0xQS 1d 1xQD 0d 0m8:8S 0xTS 1tT:TC,TD,2S 1mA:AH,AS,AS 1x3C 0d 0m8:8H 0m6:6H 0x5H 1d 1m7:7C,7D,7S 1mT:TS 1x5S 0d 0xAD 1d 1mQ:QD,QS,QS 1mK:KC,KH,KS 1x9S 0d 0x3S 1d 1m7:7D 1x9S 0d 0x5H 1d 1mT:TH 1x3S 0d 0m9:9H,9H,2D 0x3C 1d 1mQ:QH,QH 1x8S 0t 0m9:9S,9S 0m5:5C,5H,5H,5S 0xAC 1d 1m7:7S 1mA:AD 1xJD 0t 0xAD 1d 1m4:4D,4H,JK/T:2H/Q:QD,2C 1x8H 1d 1x3S 0d 0m4:4C,4D,4H/T:TH,TH,2S 0mT:2C 0xKD 1d 1m4:4C,4D,4S/8:8C,8H,8S,8S 1m7:7C,7H,7S 1xTD 0t 0mT:TS 0x6S 1d 1x5D 0d 0m4:2C 0x8D 1d 1xQC 0d 0xJD 1d 1m7:7D 1x5S 0t5:5C,5D 0m5:5D 0mQ:QC,QC,QD 0x3S 1d 1m8:8H 1x6H 0d 0mJ:JC,JD,JS 0x9D 1d 1m4:4H 1xJS 0t 0x8D 1d 1x9D 0t9:9D,9H 0xKH 1d 1m8:JK,JK 1xKH 0d 0m9:2S 0m6:6C,6H,6S 0xKD 1d 1x3C 0d 0m9:9C 0x7H 1t 1mK:KD,KH,KH,KS 1x3C 0d 0m4:2D 0x8D 1d 1x6D 0t 0x3S 1d 1mK:KS 1mA:AC,AS,AS 1xQH 0t 0x8C 1d 1m9:9H,9S,9S 1x5H 0t 0x3C 1d 1m7:7S 1x5H 0t 0x3C 1d 1xQH 0t 0xAH 1d 1xQS 0t 0x3S 1d 1mT:TC,TD,TS 1x6H 0t 0xAH 1d 1m7:2H/T:TC/J:JD,JH,JK/A:AD 1x6S 0t6:6C,6D/9:9D,9H,2S/J:JD,JH,JS 0m7:7D,7S,2C 0x8H 1d 1x3C 0d 0m6:6D 0xQC 1d 1x3C 0d 0m9:JK 0xTH 1t8:8H,8S,JK/T:TC,TS 1m5:5C,5H,5S 1m8:8H 1mQ:QC,QC,QD 1x3C 0d 0m7:7S 0m6:6C 0xKH 1d 1m4:4C,4C,4H 1mQ:QD 1x3C 0d 0m6:6S 0x4S 1d 1m5:5D 1xAS 0d 0m7:7H 0xTS 1t 1m4:4S 1x3C 0d 0xAS 1d 1x3C 0d 0m7:2D 0mJ:JC 0xTD 1d 1m4:4H,2C,2D 1x3S 0d 0m9:9H 0xQS 1t 1mT:TD 1x3C 0d 0m9:9D 0x4D 1d 1m5:5C 1x3C 0d 0x4D 1d 1mT:TC 1mA:AH,AS,AS 1x3S 0d 0m9:9S 0x4S 1d 1mT:TD 1m7:7C,7D,7H 1xKD 0d 0mJ:JC 0xAD 1t 1m4:4D,4D,4S 1x9C 0t 0xKS 1d 1m8:8C 1x9C 0t 0xKS 1d 1mK:KC,KD,KH 1x3C 0d 0m6:6S 0xQH 1d 1m8:8C,2S 1mA:AC 1x6H 0t 0x3C 1d 1mA:AH 1x3C 0d 0mJ:JH 0xKS 1d 1m7:7C 1mQ:QS 1x3S 0d 0m7:JK 0xQH 1d 1m5:5H 1mK:KH 1xJD 0t 0xKS 1t 1xJS ',1773230400000000,NULL,3,2855,5205,1,'4:0 9:0 14:0 21:0 27:0 33:0 38:0 44:0 51:0 57:0 66:0 73:0 78:0 82:0 89:0 95:0 100:0 104:0 111:0 116:0 122:0 126:0 132:0 137:0 142:0 146:0 150:0 155:0 161:0 166:0 171:0 180:0 187:0 193:0 198:0 204:0 210:0 216:0 221:0 228:0 235:0 240:0 245:0 251:0 257:0 263:0 270:0 276:0 ');
INSERT INTO "games" VALUES('gN8w0XdVQMDW7DS1SI3qSX','30bHplYURKA8r7H2QOfjfs',NULL,NULL,NULL,1773316800000000,1773316800000000,'active',NULL,'partnership',NULL,'hard',5000,'hard-3','8gCPNFGtwqeb-UHTjGYOnNI9o_yBDBR25mFUxvSXCto',31,'0d 0x3C 1d 1x4D 2d 2m5:5D,5H,JK 2x7D 3d 3mQ:QC,QD,QS,2D 3xJH 0d 0m5:5C,5H 0mQ:QC,QD,QS 0x7C 1t7:7C,7H 1m9:9C,9D,9S 1x4D 2d 2x8D 3d 3xKH 0d 0x7H 1t 1m7:7D,2C,2S 1x4D 2d 2x7S 3t 3m4:4C,4D,4H 3x8S ',NULL,'{"format":1,"version":31,"scoresheet":[],"turn":0,"phase":"draw","hands":["8C 8D 9D JH AH AS","3C 3S 8D TH JH JS KC KH AH","6D 6S 9H TD TS JC QH 2C","7S AC JK JK"],"sides":[[0,50,[["5","5C 5D 5H 5H JK",1],["Q","QC QD QS",0]],"3D"],[0,50,[["4","4C 4D 4H",0],["7","7C 7C 7D 7H 7H 7S 2C 2S",2],["9","9C 9D 9S",0],["Q","QC QD QS 2D",1]],"3D"]],"pile":"8S","stock":"KS 6C KD KC 9S TD 2H 6D 2H JC JD 2S 4H JS QH 3S 4S 2D 6S 8C 5C 8H 6H JD 8H 4D 6C TC 6H 5D 3H 4C 4S TS TH AS KS 3C 7D AD 8S KD 9H 3H KH 5S TC JK 9C 5S AD AC","known":["","3C 8D JH KH","",""],"discards":["3C 7C 7H","4D 4D 4D","7D 8D 7S","JH KH 8S"],"taken":[0,10,0,2],"exposed":[true,true,true,true],"new_melds":""}',1,0,0,NULL,NULL);
INSERT INTO "games" VALUES('8bvEF1N7wqyGrKk07xCYDm','30bHplYURKA8r7H2QOfjfs','2026-03-12','playing',NULL,1773316800000000,1773316800000000,'active',NULL,'two_player',NULL,'medium',3000,'medium-3','gVTLxKEfXdVVSk2UrM4Vyrv31KrrQV6ZLvOcOWo4HgA',12,'0d 0mQ:QC,QC,QD/K:KC,KH,KH 0m6:6S,6S,2H 0m8:8C,8D,JK 0x7S 1d 1x3C 0d 0x9D 1d 1x7D 0d ',NULL,'{"format":1,"version":12,"scoresheet":[],"turn":0,"phase":"play","hands":["9H TC TS JC JH JS AH","4S 5C 5D 8H 8H TH TH JC QD QS KC KD KS AS 2C 2C 2H"],"sides":[[0,50,[["6","6S 6S 2H",1],["8","8C 8D JK",1],["Q","QC QC QD",0],["K","KC KH KH",0]],"3D"],[0,50,[],"3D"]],"pile":"7H 7S 3C 9D 7D","stock":"AC JS TS 6H 6C 5C 8D 7S AC QS 6D 7H AD 9S 2D 4D JH 4C 8S 8S 4C TD 5D 3C JK 2S 4H 7D 4S QH TC 5H JD 9C 9D QH AS AD TD 6D 3H 5S 3S 9C AH 7C 9S 5S JD 3H 4H 5H JK 4D 6H JK KS 3S 8C 9H 7C 6C 2S KD 2D","known":["",""],"discards":["7S 9D","3C 7D"],"taken":[0,0],"exposed":[true,false],"new_melds":""}',1,0,0,NULL,'4:0 8:0 ');
INSERT INTO "games" VALUES('owpHJ4Jsa8CuYLHSwQnXiz','N7LvQjCfQztYHDgBhcgFAD',NULL,'ranked',NULL,1773316800000000,1773316800000000,'finished',2550,'partnership',NULL,'medium',3000,'medium-3','iip4MKchc68flvcuktM-ZML1NFmHIM_KNREYo1OTZWQ',311,'0d 0mJ:JH,JS,2H/K:KD,KH,2H 0x3C 1d 1xJD 2t 2mJ:JC,JS,2C 2mA:AC,AD,AD 2x4H 3d 3mQ:QD,QH,QS,2C 3x3S 0d 0mK:KS 0mA:AH 0x4C 1d 1mQ:QC,QD,2S 1xJC 2t 2x5C 3d 3x4C 0d 0mA:AS 0x5D 1d 1x7C 2d 2x3C 3d 3x6S 0d 0x5S 1d 1x5H 2d 2x3S 3d 3x4S 0d 0x8D 1t8:8C,8H 1m4:4C,4D,4S 1m5:5C,5D,5H,5S 1m6:6C,6S,6S 1x3C 2d 2x6H 3d 3m8:8H 3x3C 0d 0x9S 1t9:9C,9H 1m6:6H 1x3C 2d 2xQH 3d 3m7:7H,7S,JK/9:9S/K:KC,KH,JK 1d 1x3C 2d 2m4:4D,4D,4H,4S/J:JD,JH,2C 2x5H 3d 3mA:AC,AD,AD 3x5C 0t5:5S,2D 0m5:5H 0mJ:JH,JS 0mK:KD,KD,KH 0x3C 1d 1mT:TC,TS,TS 1x3S 2d 2x6S 3d 3mT:TH 3xKS 0t 0x3C 1d 1x3S 2d 2x7C 3d 3x7D 0d 0x3S 1d 1x7S 2d 2mQ:QC,QD,QD 2xTD 3t 3mT:2S,JK 3m7:7C,7D,7H,7S 3x3C 0d 0mK:KH 0x6S 1d 1xQS 2d 2x5S 3d 3x3S 0d 0x7C 1t 1m6:6C,6D,6S 1x3C 2d 2mJ:2C,2D 2d 2x8D 3t8:8C,8D,8S/A:AC,AC,AH 3x5H 0d 0m8:8C,8H,8S/Q:QD,QH,2D 0m7:7C,7S,2D 0xTS 1d 1mA:AS 1xQD 2t 2m7:7D,7H 2mT:TC,TH,TS 2m4:4C,4H,4S 2mQ:QS 2x5H 3d 3x5S 0d 0x9H 1d 1m8:2C,JK,JK 1x4S 2t 2xKS 3d 3x3S 0d 0x9H 1d 1x6H 2d 2x5H 3d 3xKC 0d 0m4:JK 0xKH 1d 1x6H 2d 2x5S 3d 3x6C 0d 0x6D 1d 1x5C 2d 2x5D 3d 3m7:7C,7H,2H/9:9S,9S,2C 3d 3x3C 0d 0mJ:JH,JH,JK/Q:QD,QS,JK 0m7:7D,7D,2S 0x5H 1d 1m6:6C,6C,6D/9:9C,9S,9S,JK 1x7S 2t 2m5:5D,5H,5H,5S 2m7:7H,7S 2mJ:JC,JD,JD 2x4H 3d 3m6:6H,2H,2S,JK 3x3S 0d 0x9D 1d 1xQC 2t 2x6H 3d 3xTD 0d 0x4S 1d 1xKC 2d 2x3C 3d 3x8S 0d 0m5:5D 0xTC 1d 1xKH 2d 2x3S 3d 3xKC 0d 0x6S 1t 1m6:6H 1mK:KC,KC,KH 1x3C 2d 2x3S 3d 3x8H 0d 0m7:7C 0xAH 0d 0x4H 1d 1x4D 2d 2x5C 3d 3x3C 0d 0x5C 1d 1x7C 2d 2m8:8C,8H,2S,JK 2x6S 3t6:6D,6H,2C/T:TC,TS,JK 3m7:7C,7H,7S,7S 3x3C 0d 0m6:6C,6S,2S 0mQ:QH,QS,JK 0x9S 1d 1m6:6H,2H,2H 1m8:8C,8D,8S,8S 1mT:TS 1xQC 2t 2x3C 3d 3mT:TH 3x4D 0d 0mK:KH,KS,2D 0xTH 1t 1x3C 2d 2mK:KH 2x3S 3d 3mJ:JC,JH,JS 3x4H 0d 0x9D 1d 1m7:7C 1mJ:JC 1x4D 2d 2mK:KD 2xAC 3d 3m8:8H 3x5C 0d 0x9C 1d 1mT:TD 1xAD 2d 2x5D 3d 3x5C 0d 0xJD 1t 1m5:5C,5C,5D 1x3C 2d 2x5S 3d 3m5:5H 3x9H 0d 0m8:8D 0xAD 1tA:AC,AD 1m5:5S 1m9:9C,9D,9H 1x3C 2d 2x9H 3d 3mA:AH 3x4D ',1773316800000000,NULL,5,2550,3925,1,NULL);
INSERT INTO "games" VALUES('F5BAP8BwUT7kYSJc0NnBbo','30bHplYURKA8r7H2QOfjfs',NULL,'playing',NULL,1773316800000000,1773316800000000,'active',NULL,'partnership',NULL,'medium',3000,'medium-3','iip4MKchc68flvcuktM-ZML1NFmHIM_KNREYo1OTZWQ',24,'0d 0mJ:JH,JS,2H/K:KD,KH,2H 0x3C 1d 1xJD 2t 2mJ:JC,JS,2C 2mA:AC,AD,AD 2x4H 3d 3mQ:QD,QH,QS,2C 3x3S 0d 0mK:KS 0mA:AH 0x4C 1d 1mQ:QC,QD,2S 1xJC 2t 2x5C 3d 3x4C 0d ',NULL,'{"format":1,"version":24,"scoresheet":[],"turn":0,"phase":"play","hands":["5D 5S TD AS","4D 6C 6S 7C 8C 9C 9H TC","3C 3S 4C 4H 6H 8S 9C QH","7H 7S 8H 9S KC JK JK"],"sides":[[0,50,[["J","JC JC JD JH JS JS 2C 2H",2],["K","KD KH KS 2H",1],["A","AC AD AD AH",0]],"3H"],[0,50,[["Q","QC QD QD QH QS 2C 2S",2]],"3H"]],"pile":"5C 4C","stock":"8H TH 6S 8D 5H 7D 4S QC 2D 3C 9S TS 3D KH 7D JK 6C AH KS 5H 4S 8S 2S 4D 9D 9D AC 3S 8D 5D 6D KC 8C KD 5S QS TC JH JK 9H 6D AS JD 6H TH 3D 7C 7S 4H 5C TD 7H TS 2D","known":["","","3C 3S 4C 4H",""],"discards":["3C 4C","JD JC","4H 5C","3S 4C"],"taken":[0,0,7,0],"exposed":[true,true,true,true],"new_melds":""}',1,0,0,NULL,NULL);
INSERT INTO "games" VALUES('GgbYjFROucntQsFDUF6bfp','30bHplYURKA8r7H2QOfjfs',NULL,NULL,NULL,1773316800000000,1773316800000000,'active',NULL,'partnership','{"ask_partner":true}','medium',5000,'medium-2','both-ask-1',380,'0d 0m8:8C,8D,8H/J:JC,JD,JH,JH 0m8:JK 0m8:JK 0x4C 1d 1x3C 2d 2m8:8S 2x4C 3d 3x3C 0d 0x5S 1d 1x3S 2d 2x4S 3d 3x3S 0d 0xTH 1d 1x7C 2d 2xQC 3d 3x5D 0d 0xQS 1d 1m6:6D,6H,6S,2C/7:7D,7H,7S 1xQD 2tQ:QS,2C 2m4:4C,4C,4S 2mQ:QC,QH,QS 2x3C 3d 3m7:7C,7S 3x4H 0t 0x3C 1d 1x9H 2d 2x3C 3d 3xKD 0tK:KC,KH 0x3C 1d 1xKD 2d 2mK:KC,KS,2S,JK 2m8:2H 2x3S 3d 3x8C 0t 0m3:3C,3C,3S/K:KD 0x9H 1d 1x3S 2d 2x4H 3d 3x4D 0d 0x5C 1d 1x4D 2d 2x6D 3d 3x3S 0d 0x7H 1d 1x5D 2d 2x6H 3d 3mJ:JD,JD,JS 3mQ:QC,QC,QD 3x5D 0d 0x7S 1t7:7C,JK 1m4:4D,4D,4H,4S 1m5:5C,5D,5D,5S 1m7:7H 1mJ:JC 1x3S 2d 2m8:8C,8D,2S,2S 2xKH 3d 3x6C 0d 0m8:8H 0mT:TH,TH,2D 0mQ:QD,QH,QS 0x9C 1d 1m5:5H 1x3S 2d 2mT:TC 2x3C 3d 3m5:2H,JK 3m7:7H 3x6D 0d 0x5C 1d 1m4:4C 1x6D 2d 2x9C 3d 3x9H 0d 0x9D 1d 1x6C 2d 2x9H 3d 3m5:5H 3x9S 0d 0xJC 1t 1m5:5C 1m6:6C,6C,6D,6D,6H 1m9:9C,9C,9D,9H,9H,9S 1x3C 2d 2mQ:QH,2C,2C,2D 2xKS 3d 3xAS 0tA:AH,AH 0x3C 1d 1m9:JK 1m7:7D 1x3S 2d 2xJH 3t 3x3C 0d 0x3C 1d 1mJ:JH 1x3S 2d 2x4S 3t 3m3:3C,3C,3S,3S 3xTS 2d 2x3C 3d 3x5H 0d 0x4C 1d 1x5S 2d 2m8:8C,8H,JK/T:TC,TH,TS 2x7H 3t7:7D,7D,2S/9:9H,9H,JK 3m7:7C 3x3C 0d 0m5:5C,5C,5D 0m8:8D 0mT:TH 0mQ:QS,QS,2D 0x4D 1d 1x3C 2d 2x9D 3d 3x3S 0d 0m8:8S 0xJH 1d 1m9:9D 1x4H 2d 2m8:2S,JK 2xKS 3tK:KH,2C 3m4:4C,4D,4H 3m9:9D 3x3C 0d 0xKH 1d 1m9:2H,JK 1m4:4S 1mK:KD 1x8S 2t 2x3C 3d 3m5:5D,5H,5S 3x3C 0d 0xJS 1d 1mK:KC 1xQH 2t 2x3C 3d 3m6:6C,6D,6S 3x3S 0d 0xKD 1t 1m6:6C,6S 1x3C 2d 2x3C 3d 3m7:7S 3xAH 0tA:AD,AS 0x3C 1d 1m6:6D 1x3S 2d 2mA:AD 2x9C 3d 3xJH 0d 0x3C 1d 1xJD 2tJ:JS,2C 2mJ:JH 2x3C 3d 3x8C 0tJ:JS 0x3C 3d 3x3S 0d 0m4:4D,4D,2D/9:9C,9S,JK 0x5S 1d 1mJ:JC,JH,2H/A:AD,AH,AS 1x9H 2t 2m4:4H,4S 2m9:9C,9S 2x3S 3d 3mT:TC,TD,TS 3mJ:JD 3x7H 0d 0xTH 1t 1x3S 2d 2xAH 3d 3m8:8D,8H,8H 3x5D 0d 0x3S 1d 1x7H 2t7:7C,7S 2x3S 3d 3x5S 0d 0xJD 1t 1x3S 2d 2m7:7C 2x3S 3d 3mJ:JS 3xKC 0tK:KD,KS 0x3S 1d 1mJ:2D 1mK:KC,KH,KS 1xQH 2d 2m9:2S 2m6:6C,6C,6H 2x8C 3t 3mQ:QC,QH,QH 3x3S 0d 0m4:4S 0x3S 1d 1mK:KD 1x7S 2t 2m4:2S 2x3S 3d 3x4H 0t 0x3S 1d 1mJ:JC 1x5C 2d 2m5:5D,5H,5S 2x3S 3d 3mQ:QD 3x7D 0t6:6C,6S,JK/A:AC,AS,AS 0x4S 1d 1x3S 2d 2mQ:QC,QH,QS 2x7C 3t7:7D,7S/K:KC,KH,KS/A:AD,AH,JK 3x3S 0d 0m6:6H 0x5D 1d 1mA:AD 1xQS 2d 2x3C 3d 3m7:7H 3x4S 0d 0x4D 1t4:4C,2H 1m4:4S 1x3C 2d 2m9:9H,9S,9S 2x3S 3d 3xQD 0t 0m9:9C 0x3C 1d 1x3S 2d 2m5:5C,5C,5S 2xTS 3d 3x8S 0d 0m9:9H 0x3S 1d 1x3C 2d 2a ',NULL,'{"format":1,"version":380,"scoresheet":[[1,61,0,false,[[445,600,200,100,-75,1270,1270],[60,0,0,0,-155,-95,-95]]],[2,163,3,false,[[280,300,0,0,-40,540,1810],[465,1100,200,100,-90,1775,1680]]],[3,255,0,false,[[425,300,300,100,-55,1070,2880],[340,300,0,0,-40,600,2280]]],[4,333,3,false,[[275,600,200,0,-80,995,3875],[320,300,100,100,-5,815,3095]]]],"turn":0,"phase":"answer","hands":["8D KS","5D 5H 6C 6D 9D TC TH JS QC QS JK","JH 2H 2S","6H 9C TS"],"sides":[[3875,120,[["5","5C 5C 5S",0],["6","6C 6H 6S JK",1],["9","9C 9H 9H 9S 9S",0],["Q","QC QD QH QS",0],["A","AC AH AS AS",0]],"3D"],[3095,120,[["4","4C 4D 4S 2H",1],["7","7C 7D 7H 7S",0],["K","KC KH KS",0],["A","AD AD AH JK",1]],"3H"]],"pile":"3C 3S TS 8S 3S 3C","stock":"2C KD 7D 4D 2S 4S 4H JD 3H 5H TH JC 2D 8D KC 3D 8H QD 4H 7S 8C JH 7C TD 8S JS 8H 2D 6D JD 9D 5S AC KH 4C 5D TD 8C 2C 6S JK JC KD 7H QH TC","known":["","5D QS","",""],"discards":["4S 5D 4D 3C 3S","3S QS 3C 3S 3C","7C 3C 3S TS","3S 4S QD 8S"],"taken":[4,6,0,3],"exposed":[true,true,true,true],"new_melds":"","may_ask":false,"said":null,"told_no":[]}',5,3875,3095,NULL,NULL);
INSERT INTO "games" VALUES('yfqNYiaa7Qpha5KjLFAbyS','N7LvQjCfQztYHDgBhcgFAD','tournaments/cup/1','ranked',NULL,1773316880000000,1773316880000000,'finished',2310,'partnership','{"hand_size":13}','easy',500,'easy-2','FCN3KIP4RYtjUCKWiYShliAFRbVqarqXX0rDFvKHrVs',83,'0t4:4C,4C/9:9C,9H,JK 0m5:5D,5D,2C 0x6C 1d 1m7:7C,7D,7S/8:8C,8D,2S 1m7:JK 1m7:2S 1xJC 2tJ:JD,JS 2xTS 3d 3m8:8D,8S 3mQ:QD,QD,QS 3mK:KD,KH,KS 3m7:2C 3x3S 0d 0mJ:JH 0m4:2D 0x6H 1d 1x3C 2d 2m4:4S 2m9:9D 2xTD 3d 3xAS 0d 0x3C 1d 1x9S 2t 2m6:6C,6H,6S 2x3C 3d 3x5S 0t 0x3C 1d 1x6S 2d 2mT:TD,TH,TS 2x3C 3d 3xAS 0d 0x7C 1t 1mA:AC,AC,AS 1x3C 2d 2m9:9C,2D 2x3S 3d 3x6D 0t 0x3C 1d 1mQ:QC 1x3C 2d 2mA:AD,AD,AS 2xKC 3t 3x3C 0d 0mA:AH 0x3S 1d 1x4H 2d 2x8C 3t 3x3C 0d 0m4:4H 0x7D 1t 1x3C 2d 2m4:2H/7:7H,7H,2H 2xQH ',1773316880000000,NULL,1,1310,635,0,'2:0 19:0 29:0 38:0 47:0 57:0 68:0 77:0 ');
INSERT INTO "games" VALUES('FKuqtxPWJZ2QRuqTFBaJJ9','30bHplYURKA8r7H2QOfjfs','tournaments/cup/1','playing',NULL,1773316880000000,1773316880000000,'active',NULL,'partnership','{"hand_size":13}','easy',500,'easy-2','FCN3KIP4RYtjUCKWiYShliAFRbVqarqXX0rDFvKHrVs',2,'0t4:4C,4C/9:9C,9H,JK 0m5:5D,5D,2C ',NULL,'{"format":1,"version":2,"scoresheet":[],"turn":0,"phase":"play","hands":["6C 6H 7C 8S JH","3C 4H 6S 7C 7S 8C 8D 9H JC AC 2S 2S JK","4S 6S 7H 7H 8C 9D TS JD JS QH KC AD 2D","3S 6D 8D JS QD QD QS KD KH KS AS AS 2C"],"sides":[[0,50,[["4","4C 4C 4S",0],["5","5D 5D 2C",1],["9","9C 9H JK",1]],"3H 3D"],[0,50,[],""]],"pile":"","stock":"7D 8S 2D 9S TD JH 3C TD 5S AC TH TC AH 9C TH 3H QC AD 7D JD 2H 4H 2H QH JK JK KC AH JC 7S TS 5C KH 5S 5H 5H 8H 4D 3D TC 6C 9S 6D KD QS QC 6H 9D KS 5C 3S 4D 8H","known":["","","",""],"discards":["","","",""],"taken":[1,0,0,0],"exposed":[false,false,false,false],"new_melds":"495"}',1,0,0,NULL,'');
CREATE TABLE identities (
	issuer TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, anonymous BOOLEAN DEFAULT 0, 
	PRIMARY KEY (issuer, subject), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "identities" VALUES('operator','account-1','rDEV6KnlDlsLEh7q5VsWiT',1773316880000000,0);
CREATE TABLE imported_streaks (
	player_id TEXT NOT NULL, 
	current INTEGER NOT NULL, 
	longest INTEGER NOT NULL, 
	last_played DATE, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "imported_streaks" VALUES('rDEV6KnlDlsLEh7q5VsWiT',120,120,'2026-03-11');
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
INSERT INTO "league_members" VALUES('bceJ4PjAVlPtZOIOURKOYh',2,'N7LvQjCfQztYHDgBhcgFAD',1773316800000000,NULL);
INSERT INTO "league_members" VALUES('bceJ4PjAVlPtZOIOURKOYh',1,'30bHplYURKA8r7H2QOfjfs',1773316800000000,NULL);
CREATE TABLE leagues (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	invite_code TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "leagues" VALUES('bceJ4PjAVlPtZOIOURKOYh','The Friday Club','Q5674PP5W8PH54E',1773316800000000);
CREATE TABLE "lines_of_play" (round_id TEXT NOT NULL, line TEXT NOT NULL, game_id TEXT, timing TEXT NOT NULL, PRIMARY KEY (round_id, line), FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE SET NULL) WITHOUT ROWID;
INSERT INTO "lines_of_play" VALUES('tournaments/cup/1','esljPuZn3_Yn3toxG','yfqNYiaa7Qpha5KjLFAbyS','[1773316880000, [0, 0, 0, 0, 0, 0, 0, 0]]');
INSERT INTO "lines_of_play" VALUES('tournaments/cup/1','onphSHAsbp_sbHAp_','yfqNYiaa7Qpha5KjLFAbyS','[1773316880000, [0, 0, 0, 0, 0, 0, 0, 0]]');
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
INSERT INTO "operator_keys" VALUES('1228a44f','8a5fbc2c1b2b08a4924c7dd3d0434fe9550feb5e189de6e2729fc5eaecac71d1','read moderate tokens contests sandbox',1773316880000000);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	banned BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "players" VALUES('30bHplYURKA8r7H2QOfjfs','Ana',0,1773230400000000);
INSERT INTO "players" VALUES('N7LvQjCfQztYHDgBhcgFAD','Zoë 🂡',0,1773230400000000);
INSERT INTO "players" VALUES('rDEV6KnlDlsLEh7q5VsWiT','Keen Heron',0,1773316880000000);
CREATE TABLE recovery_codes (
	player_id TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "recovery_codes" VALUES('30bHplYURKA8r7H2QOfjfs','9d2d66617a95bacb862d7fbbb08d9a4bcccf91d0e62b3585c17ffd7f8954e7be',1773316880000000);
CREATE TABLE reports (
	player_id TEXT NOT NULL, 
	reporter_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, reporter_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(reporter_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "reports" VALUES('30bHplYURKA8r7H2QOfjfs','N7LvQjCfQztYHDgBhcgFAD','Ana',1773230400000000);
CREATE TABLE "rounds" (id TEXT NOT NULL, ruleset TEXT NOT NULL, rules TEXT, level TEXT NOT NULL, target INTEGER NOT NULL, computer TEXT NOT NULL, seed TEXT NOT NULL, opens_at BIGINT NOT NULL, ends_at BIGINT NOT NULL, closes_at BIGINT NOT NULL, address_key TEXT, identity_key TEXT, deals TEXT NOT NULL, requires_identity BOOLEAN, closed BOOLEAN NOT NULL, par INTEGER, swept BOOLEAN NOT NULL, PRIMARY KEY (id));
INSERT INTO "rounds" VALUES('2026-03-11','two_player',NULL,'medium',3000,'medium-3','7Y_8bMVJVrEOSLQ5omyFwTNiYpt8qEOz0xu_v2IN1C8',1773187200000000,1773273600000000,1773280800000000,NULL,NULL,'hidden',NULL,1,5625,1);
INSERT INTO "rounds" VALUES('2026-03-12','two_player',NULL,'medium',3000,'medium-3','gVTLxKEfXdVVSk2UrM4Vyrv31KrrQV6ZLvOcOWo4HgA',1773273600000000,1773360000000000,1773367200000000,'KrbEeD5IrqTX-_d1owDL-7AYHYPxw9qfh3gMeDUP87o','MqgUKfDlN5uEpZWFUBv0aAn4ZDdTtPpJ2IDqZXA1Vh4','hidden',NULL,0,NULL,0);
INSERT INTO "rounds" VALUES('tournaments/cup/1','partnership','{"hand_size":13}','easy',500,'easy-2','FCN3KIP4RYtjUCKWiYShliAFRbVqarqXX0rDFvKHrVs',1773316880000000,1773403280000000,1773410480000000,'vFU5tXd3pA4vlwZNWsRTeXdBNH3BA8GRVnLrtqlHtqU','ysduOn0zA9jqeSx9BigiBoLhRfG7Hp3pTcHPqQDMC50','hidden',0,0,NULL,0);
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
INSERT INTO "score_counts" VALUES('2026-03',0,522,1);
INSERT INTO "score_counts" VALUES('2026-03',0,571,1);
INSERT INTO "score_counts" VALUES('2026-03',1,8,2);
INSERT INTO "score_counts" VALUES('2026-03',2,0,2);
INSERT INTO "score_counts" VALUES('2026-03-11',0,522,1);
INSERT INTO "score_counts" VALUES('2026-03-11',0,571,1);
INSERT INTO "score_counts" VALUES('2026-03-11',1,8,2);
INSERT INTO "score_counts" VALUES('2026-03-11',2,0,2);
INSERT INTO "score_counts" VALUES('2026-W11',0,522,1);
INSERT INTO "score_counts" VALUES('2026-W11',0,571,1);
INSERT INTO "score_counts" VALUES('2026-W11',1,8,2);
INSERT INTO "score_counts" VALUES('2026-W11',2,0,2);
INSERT INTO "score_counts" VALUES('all-time',0,522,1);
INSERT INTO "score_counts" VALUES('all-time',0,571,1);
INSERT INTO "score_counts" VALUES('all-time',1,8,2);
INSERT INTO "score_counts" VALUES('all-time',2,0,2);
INSERT INTO "score_counts" VALUES('tournaments/cup/1',0,462,1);
INSERT INTO "score_counts" VALUES('tournaments/cup/1',1,7,1);
INSERT INTO "score_counts" VALUES('tournaments/cup/1',2,0,1);
INSERT INTO "score_counts" VALUES('tournaments/cup/all-time',0,462,1);
INSERT INTO "score_counts" VALUES('tournaments/cup/all-time',1,7,1);
INSERT INTO "score_counts" VALUES('tournaments/cup/all-time',2,0,1);
CREATE TABLE "screenings" (game_id TEXT NOT NULL, round_id TEXT NOT NULL, same_address INTEGER, flags TEXT, score INTEGER, verdict TEXT, PRIMARY KEY (game_id), FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "screenings" VALUES('8bvEF1N7wqyGrKk07xCYDm','2026-03-12',0,NULL,NULL,NULL);
INSERT INTO "screenings" VALUES('FKuqtxPWJZ2QRuqTFBaJJ9','tournaments/cup/1',1,NULL,NULL,NULL);
INSERT INTO "screenings" VALUES('Sa77brU4tZ9k3nOIiYcjZF','2026-03-11',1,'[{"code": "too_fast", "detail": "It played 48 turns in 0 s, which is faster than a person can.", "params": {"turns": 48, "seconds": 0}}]',2855,NULL);
INSERT INTO "screenings" VALUES('bftCkrwlvmrWxSYCPhXKtI','2026-03-11',0,'[{"code": "too_fast", "detail": "It played 49 turns in 0 s, which is faster than a person can.", "params": {"turns": 49, "seconds": 0}}]',2610,NULL);
INSERT INTO "screenings" VALUES('yfqNYiaa7Qpha5KjLFAbyS','tournaments/cup/1',0,'[{"code": "too_fast", "detail": "It played 8 turns in 0 s, which is faster than a person can.", "params": {"turns": 8, "seconds": 0}}]',2310,NULL);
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
INSERT INTO "table_seats" VALUES('fhLCtl3T6LFsspIjVj5yK1','N7LvQjCfQztYHDgBhcgFAD',0,0,1,1773316800000000,NULL);
INSERT INTO "table_seats" VALUES('fhLCtl3T6LFsspIjVj5yK1','30bHplYURKA8r7H2QOfjfs',2,1,0,1773316800000000,NULL);
CREATE TABLE table_totals (
	player_id TEXT NOT NULL, 
	played INTEGER NOT NULL, 
	won INTEGER NOT NULL, played_at BIGINT, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "table_totals" VALUES('30bHplYURKA8r7H2QOfjfs',0,0,NULL);
INSERT INTO "table_totals" VALUES('N7LvQjCfQztYHDgBhcgFAD',0,0,NULL);
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, used BOOLEAN DEFAULT 1 NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "tokens" VALUES('14e6f72572a112dc595232b0b4ee3c60df09d27aa6b539ea723f35b07b36291c','30bHplYURKA8r7H2QOfjfs',1773230400000000,1);
INSERT INTO "tokens" VALUES('9dff26890f19cdf379fa2eeeeac6199e465ce464e2363e25237cfda6d89c6b82','N7LvQjCfQztYHDgBhcgFAD',1773230400000000,1);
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
COMMIT;
