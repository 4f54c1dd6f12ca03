BEGIN TRANSACTION;
CREATE TABLE action_notes (
	serial INTEGER NOT NULL, 
	player_id TEXT, 
	about TEXT NOT NULL, 
	PRIMARY KEY (serial), 
	FOREIGN KEY(serial) REFERENCES feed (serial) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "action_notes" VALUES(14,'tAD6IELPh3VU2mLyCiNsO8','Renamed the league “The Tuesday Club” to “The Friday Club”.');
INSERT INTO "action_notes" VALUES(15,'utziT2hkRvxt3BstzHn1Ud','Handed a league to “Ana” #N32B.');
CREATE TABLE "address_counts" (round_id TEXT NOT NULL, hash TEXT NOT NULL, attempts INTEGER NOT NULL, PRIMARY KEY (round_id, hash)) WITHOUT ROWID;
INSERT INTO "address_counts" VALUES('2026-03-12','6c761a36d71ab5c88964c17e50502e17',1);
INSERT INTO "address_counts" VALUES('tournaments/cup/1','7b7b4380197cf2cf5950a50ec1fe6e57',2);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0012');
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
INSERT INTO "boards" VALUES('2026-03',2,0,7928185677172166797,1775008800000000,0);
INSERT INTO "boards" VALUES('2026-03-11',2,0,2713561413095624127,1773280800000000,1);
INSERT INTO "boards" VALUES('2026-03-12',0,0,4345666859462210526,1773367200000000,0);
INSERT INTO "boards" VALUES('2026-W11',2,0,5535630365022285260,1773626400000000,0);
INSERT INTO "boards" VALUES('all-time',2,0,4484684788685319041,NULL,0);
INSERT INTO "boards" VALUES('tournaments/cup/1',1,0,6599058162466763635,1773410480000000,0);
INSERT INTO "boards" VALUES('tournaments/cup/all-time',1,0,7808396394521227204,NULL,0);
CREATE TABLE "card_tables" (id TEXT NOT NULL, invite_code TEXT NOT NULL, status TEXT NOT NULL, revision INTEGER NOT NULL, removed TEXT NOT NULL, turn_seconds INTEGER NOT NULL, turn INTEGER, deadline BIGINT, rematch_of TEXT, asker_seat INTEGER, created_at BIGINT NOT NULL, changed_at BIGINT NOT NULL, active_at BIGINT NOT NULL, stayed TEXT NOT NULL, game_id TEXT NOT NULL, game_status TEXT NOT NULL, people TEXT NOT NULL, dealt_at BIGINT, ruleset TEXT NOT NULL, rules TEXT, level TEXT NOT NULL, target INTEGER NOT NULL, computer TEXT NOT NULL, seed TEXT NOT NULL, version INTEGER NOT NULL, log TEXT NOT NULL, finished_at BIGINT, state TEXT, hand_number INTEGER NOT NULL, our_total INTEGER NOT NULL, their_total INTEGER NOT NULL, winner INTEGER, earlier_state TEXT, PRIMARY KEY (id));
INSERT INTO "card_tables" VALUES('kbBtbDOssfwbefRxEJDowc','J2K38R57VQQVYCK','playing',6,'',60,2,1773316960000000,NULL,NULL,1773316800000000,1773316880000000,1773316880000000,'','8TvuBThi5c6UfxMTejSnll','active','02',1773316800000000,'partnership','{"ask_partner":true}','easy',500,'easy-2','iMpG3DtEUE5-5o6ngFBHHePHMYJ-j568AFs9mEcOhHQ',7,'0d* 0x4D* 1d 1mA:AC,AS,JK 1m5:5C,5D,5D 1x4S 2d ',NULL,'{"format":1,"version":7,"scoresheet":[],"turn":2,"phase":"play","hands":["3S 7C 8D 8D 8H TD TS JS QH KH AH","7C 9C 9D TH QD","4C 6D 6H 7D 7H 7S 8C 8H 9H TC TC QC","3S 4C 5S 7H 9S JC JC QS KH AH JK"],"sides":[[0,50,[],"3H"],[0,50,[["5","5C 5D 5D",0],["A","AC AS JK",1]],""]],"pile":"AS 4D 4S","stock":"6H KC TD 2C JK 6S 5H 8C 5H 9S QH KD JD 4H 4H 7S KS TS 6D QS KC 9H 2C QC 6S 3D KS JH 3C 3C AD TH 2H 2D 2S 2D 8S 6C 3D 2S 9D 5C JD 4S AC 8S 5S 7D 6C 4D AD 2H JK JH JS 3H 9C KD QD","known":["","","",""],"discards":["4D","4S","",""],"taken":[0,0,0,0],"exposed":[false,true,false,false],"new_melds":"","may_ask":true,"said":null,"told_no":[]}',1,0,0,NULL,'{"format":1,"version":6,"scoresheet":[],"turn":2,"phase":"draw","hands":["3S 7C 8D 8D 8H TD TS JS QH KH AH","7C 9C 9D TH QD","4C 6D 6H 7D 7H 8C 8H 9H TC TC QC","3S 4C 5S 7H 9S JC JC QS KH AH JK"],"sides":[[0,50,[],"3H"],[0,50,[["5","5C 5D 5D",0],["A","AC AS JK",1]],""]],"pile":"AS 4D 4S","stock":"7S 6H KC TD 2C JK 6S 5H 8C 5H 9S QH KD JD 4H 4H 7S KS TS 6D QS KC 9H 2C QC 6S 3D KS JH 3C 3C AD TH 2H 2D 2S 2D 8S 6C 3D 2S 9D 5C JD 4S AC 8S 5S 7D 6C 4D AD 2H JK JH JS 3H 9C KD QD","known":["","","",""],"discards":["4D","4S","",""],"taken":[0,0,0,0],"exposed":[false,true,false,false],"new_melds":"","may_ask":false,"said":null,"told_no":[]}');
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
INSERT INTO "challenge_members" VALUES('JexCfm57hJiSNTLGBI5UQr',0,'tAD6IELPh3VU2mLyCiNsO8','fZjnMuV7z4s2Q0lZSaERRo',1,'[[825, 495], [825, 680], [820, 1075], [850, 435]]',1773316800000000,NULL);
INSERT INTO "challenge_members" VALUES('JexCfm57hJiSNTLGBI5UQr',1,'utziT2hkRvxt3BstzHn1Ud','AvwE1QrH7IbUKelT5b35zJ',1,NULL,1773316800000000,NULL);
INSERT INTO "challenge_members" VALUES('YkK1zgJaERcSx1NScosqSz',0,'utziT2hkRvxt3BstzHn1Ud',NULL,0,NULL,1773316800000000,NULL);
CREATE TABLE "challenges" (id TEXT NOT NULL, invite_code TEXT NOT NULL, ruleset TEXT NOT NULL, rules TEXT, level TEXT NOT NULL, target INTEGER NOT NULL, computer TEXT NOT NULL, seed TEXT NOT NULL, created_at BIGINT NOT NULL, closes_at BIGINT NOT NULL, closed BOOLEAN NOT NULL, hours INTEGER NOT NULL, rematch_id TEXT, PRIMARY KEY (id));
INSERT INTO "challenges" VALUES('JexCfm57hJiSNTLGBI5UQr','CKVCRNXAMY68Y9W','partnership',NULL,'medium',3000,'medium-3','VZO7QQR1baxGOJx4kR8t15zbjspaURKFhUQgzwUiPdo',1773316800000000,1773576000000000,0,72,NULL);
INSERT INTO "challenges" VALUES('YkK1zgJaERcSx1NScosqSz','4QEAHE5T8FYAAHX','two_player','{"hand_size":13}','medium',500,'medium-3','WqG_pbYgFRCTEGxg8AsCirt6qO7dfMYSsxXnBf6QwTA',1773316800000000,1773576000000000,0,72,NULL);
CREATE TABLE day_counts (
	date DATE NOT NULL, 
	what TEXT NOT NULL, 
	slot INTEGER NOT NULL, 
	count INTEGER NOT NULL, 
	PRIMARY KEY (date, what, slot)
)
 WITHOUT ROWID

;
INSERT INTO "day_counts" VALUES('2026-03-11','attempts',4,1);
INSERT INTO "day_counts" VALUES('2026-03-11','attempts',7,1);
INSERT INTO "day_counts" VALUES('2026-03-11','ended',4,2);
INSERT INTO "day_counts" VALUES('2026-03-11','flagged',2,1);
INSERT INTO "day_counts" VALUES('2026-03-11','flagged',7,1);
INSERT INTO "day_counts" VALUES('2026-03-11','new_players',5,2);
INSERT INTO "day_counts" VALUES('2026-03-11','returned_in_week',4,1);
INSERT INTO "day_counts" VALUES('2026-03-11','returned_next_day',4,1);
INSERT INTO "day_counts" VALUES('2026-03-11','undecided',0,1);
INSERT INTO "day_counts" VALUES('2026-03-11','undecided',5,1);
INSERT INTO "day_counts" VALUES('2026-03-12','attempts',4,1);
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
INSERT INTO "entries" VALUES('2026-03',-1420,1773230400000000,'utziT2hkRvxt3BstzHn1Ud','Ana',1,0,NULL,NULL);
INSERT INTO "entries" VALUES('2026-03',-1305,1773230400000000,'tAD6IELPh3VU2mLyCiNsO8','Zoë 🂡',1,0,NULL,NULL);
INSERT INTO "entries" VALUES('2026-03-11',-1420,1773230400000000,'utziT2hkRvxt3BstzHn1Ud','Ana',1,0,'WUZDbrtBviy1z5x2ZPQtVO',NULL);
INSERT INTO "entries" VALUES('2026-03-11',-1305,1773230400000000,'tAD6IELPh3VU2mLyCiNsO8','Zoë 🂡',1,0,'OOesfMX7EjLKuFW2HsinZQ',NULL);
INSERT INTO "entries" VALUES('2026-W11',-1420,1773230400000000,'utziT2hkRvxt3BstzHn1Ud','Ana',1,0,NULL,NULL);
INSERT INTO "entries" VALUES('2026-W11',-1305,1773230400000000,'tAD6IELPh3VU2mLyCiNsO8','Zoë 🂡',1,0,NULL,NULL);
INSERT INTO "entries" VALUES('all-time',-1420,1773230400000000,'utziT2hkRvxt3BstzHn1Ud','Ana',1,0,NULL,NULL);
INSERT INTO "entries" VALUES('all-time',-1305,1773230400000000,'tAD6IELPh3VU2mLyCiNsO8','Zoë 🂡',1,0,NULL,NULL);
INSERT INTO "entries" VALUES('tournaments/cup/1',-280,1773316880000000,'tAD6IELPh3VU2mLyCiNsO8','Zoë 🂡',1,0,'NPwbGGkaEGe7XmuLd2uupR',NULL);
INSERT INTO "entries" VALUES('tournaments/cup/all-time',-280,1773316880000000,'tAD6IELPh3VU2mLyCiNsO8','Zoë 🂡',1,0,NULL,NULL);
CREATE TABLE feed (
	serial INTEGER NOT NULL, 
	id BIGINT, 
	type TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	fields TEXT NOT NULL, 
	PRIMARY KEY (serial)
);
INSERT INTO "feed" VALUES(1,NULL,'game_finished',1773230400000000,'{"game_id": "WUZDbrtBviy1z5x2ZPQtVO", "player_id": "utziT2hkRvxt3BstzHn1Ud", "kind": "daily", "won": false, "score": 1420, "ruleset": "two_player", "level": "medium", "known_deal": false}');
INSERT INTO "feed" VALUES(2,NULL,'result_ranked',1773230400000000,'{"game_id": "WUZDbrtBviy1z5x2ZPQtVO", "player_id": "utziT2hkRvxt3BstzHn1Ud", "date": "2026-03-11", "score": 1420}');
INSERT INTO "feed" VALUES(3,NULL,'game_finished',1773230400000000,'{"game_id": "OOesfMX7EjLKuFW2HsinZQ", "player_id": "tAD6IELPh3VU2mLyCiNsO8", "kind": "daily", "won": false, "score": 1305, "ruleset": "two_player", "level": "medium", "known_deal": false}');
INSERT INTO "feed" VALUES(4,NULL,'result_ranked',1773230400000000,'{"game_id": "OOesfMX7EjLKuFW2HsinZQ", "player_id": "tAD6IELPh3VU2mLyCiNsO8", "date": "2026-03-11", "score": 1305}');
INSERT INTO "feed" VALUES(5,NULL,'day_closed',1773316800000000,'{"date": "2026-03-11", "held": 0, "undecided": 2}');
INSERT INTO "feed" VALUES(6,NULL,'challenge_joined',1773316800000000,'{"challenge_id": "JexCfm57hJiSNTLGBI5UQr", "player_id": "utziT2hkRvxt3BstzHn1Ud"}');
INSERT INTO "feed" VALUES(7,NULL,'game_finished',1773316800000000,'{"game_id": "fZjnMuV7z4s2Q0lZSaERRo", "player_id": "tAD6IELPh3VU2mLyCiNsO8", "kind": "challenge", "won": true, "score": 4635, "ruleset": "partnership", "level": "medium", "known_deal": false}');
INSERT INTO "feed" VALUES(8,NULL,'table_joined',1773316800000000,'{"table_id": "kbBtbDOssfwbefRxEJDowc", "player_id": "utziT2hkRvxt3BstzHn1Ud"}');
INSERT INTO "feed" VALUES(9,NULL,'table_dealt',1773316800000000,'{"table_id": "kbBtbDOssfwbefRxEJDowc", "player_id": "tAD6IELPh3VU2mLyCiNsO8"}');
INSERT INTO "feed" VALUES(10,NULL,'table_dealt',1773316800000000,'{"table_id": "kbBtbDOssfwbefRxEJDowc", "player_id": "utziT2hkRvxt3BstzHn1Ud"}');
INSERT INTO "feed" VALUES(11,NULL,'operator_acted',1773316880000000,'{"key": "d4d953b8", "action": "create_tournament", "target": "cup"}');
INSERT INTO "feed" VALUES(12,NULL,'game_finished',1773316880000000,'{"game_id": "NPwbGGkaEGe7XmuLd2uupR", "player_id": "tAD6IELPh3VU2mLyCiNsO8", "kind": "tournament", "won": false, "score": 280, "ruleset": "partnership", "level": "easy", "known_deal": false}');
INSERT INTO "feed" VALUES(13,NULL,'round_result_ranked',1773316880000000,'{"game_id": "NPwbGGkaEGe7XmuLd2uupR", "player_id": "tAD6IELPh3VU2mLyCiNsO8", "tournament_id": "cup", "round": 1, "score": 280}');
INSERT INTO "feed" VALUES(14,NULL,'operator_acted',1773316880000000,'{"key": "d4d953b8", "action": "rename_league", "target": "EMSE7PpoDI6k5snTT7iaJU"}');
INSERT INTO "feed" VALUES(15,NULL,'operator_acted',1773316880000000,'{"key": "d4d953b8", "action": "hand_over_league", "target": "EMSE7PpoDI6k5snTT7iaJU"}');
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
INSERT INTO "games" VALUES('WUZDbrtBviy1z5x2ZPQtVO','utziT2hkRvxt3BstzHn1Ud','2026-03-11','ranked',NULL,1773230400000000,1773230400000000,'finished',1420,'two_player',NULL,'medium',3000,'medium-3','SGtoswW2baOqyQ8YBzfmSNkMiNSZb1UTxYHimDsKS2g',186,'0d 0m4:4H,4H,4S/5:5H,5S,JK/K:KC,KD,KS 0m6:6D,6S,JK 0x8H 1d 1xTD 0d 0m6:2H 0x7H 1d 1xTD 0d 0m4:4C 0x3S 1d 1mA:AC,AH,AH,AS 1mJ:JC,JD,JS 1x7C 0d 0x7H 1d 1x7C 0d 0mK:KC 0xQH 1tQ:QD,QS 1m7:7C,7C,7H,7H 1mT:TD,TD,TH,TH 1mA:AD 1x3S 0d 0xQD 1d 1x8H 0t8:8S,8S 0x9H 1d 1m5:5C,5D,5H 1x4S 0t 0x3C 1d 1m6:6H,6H,6S 1x8D 0t 0xQD 1d 1mJ:JC 1mQ:QS 1x9C 0d 0m6:2C 0xJH 1d 1x9H 0d 0mK:JK 0x3S 1d 1mA:2S,JK 1x9S 0t9:9D,9H 0m9:9C,9H 0xAC 1d 1m7:7S,2D,2D/T:TS/K:KD,KS,2S 1d 1x4D 0d 0m9:9C,9D,9S/A:AD,AD,AH 0mA:2D 0mT:TC,TD,2S 0x3S 1d 1x8H 0d 0xJH 1d 1x6D 0d 0xQD 1d 1m8:8H,8S,8S/K:KC,KC,KD,KH 1x4D 0d 0x6S 1t6:6H,6H 1m6:6D 1m8:8H 1x3S 0d 0mA:2S 0m9:9H 0x7D 1d 1x3S 0d 0x5H 1d 1m8:8C 1mQ:QC,QD,QH 1x5S 0d 0mA:2C 0m8:8C,8D,8D 0x3C 1d 1m6:6D 1mQ:QS 1x7C 0d 0m9:2D 0m4:4C,4C,4S 0x6C 1t 1m8:JK,JK 1x3C 0d 0m9:2H 0x5H 1d 1mA:AC,AC,AS,AS 1x3S 0d 0m8:JK 0xJC 1d 1m6:6S 1mQ:QS 1x3S 0d 0x5D 1t5:5H,5S 1m5:5H 1mJ:JC,JH,JH 1x3C 0d 0xJS 1d 1m7:7C,7D,7H 1x3C 0d 0m9:9D 0m7:7C,7S,7S 0x5S 1d 1mK:KS,2C,JK 1x3S 0d 0x5C 1t 1m5:5S 1mJ:JS 1x3C 0d 0mJ:JD,JD,JS 0xQC 1d 1m9:9C,9H,9S 1mA:AH 1x3C 0d 0mT:TC 0xTD 1d 1m7:7H 1mQ:QD 1x3S 0d 0m4:4H 0xKS 1d 1mQ:2H 1m4:4D,4D,4H 1x3S 0d 0mJ:JC 0x6C 1d 1mK:KH 1xTH 0t 0mT:TD 0xQC 1t 1xTS ',1773230400000000,NULL,2,1420,3575,1,'3:0 8:0 13:0 19:0 24:0 31:0 35:0 40:0 45:0 52:0 57:0 63:0 72:0 76:0 80:0 85:0 93:0 97:0 105:0 113:0 119:0 125:0 131:0 137:0 144:0 149:0 156:0 163:0 170:0 177:0 183:0 ',0);
INSERT INTO "games" VALUES('OOesfMX7EjLKuFW2HsinZQ','tAD6IELPh3VU2mLyCiNsO8','2026-03-11','ranked',NULL,1773230400000000,1773230400000000,'finished',1305,'two_player',NULL,'medium',3000,'medium-3','SGtoswW2baOqyQ8YBzfmSNkMiNSZb1UTxYHimDsKS2g',160,'0d 0m4:4H,4H,4S/5:5H,5S,JK/K:KC,KD,KS 0m4:JK 0x3S 1d 1xTD 0d 0m5:2H 0x7H 1d 1xTD 0d 0m4:4C 0x3C 1d 1mA:AC,AH,AH,AS 1mJ:JC,JD,JS 1x7C 0d 0x3S 1d 1x7C 0d 0mK:KC 0x6D 1t6:6H,2D 1m7:7C,7C,7H 1mT:TD,TD,TH,TH 1mA:AD 1x3C 0d 0m8:8H,8S,8S 0xAC 1d 1x3S 0d 0m5:5D 0x9H 1d 1m6:6H 1x3S 0d 0mQ:QD,QH,QS 0x6S 1t 1m9:9C,9H,9H 1mA:AC 1x3C 0d 0m8:2C 0x7H 1d 1m9:9S 1x3S 0d 0mK:JK 0x6S 1d 1mA:JK 1x3S 0d 0xJC 1d 1m5:5C,5D,5H 1m7:7S 1x4S 0t 0xJH 1d 1mJ:JH 1x8D 0t 0x9D 1d 1m6:2D,2S/Q:QD,QH,QS/K:KD,KS,2S/A:AS 1x4D 1d 1x4D 0d 0m9:9C,9D,9S/A:AD,AD,AH 0m9:2D 0m9:2S 0x3S 1d 1x8H 0d 0xQD 1d 1x6D 0d 0x6C 1t6:6H,6H/A:AC,AS,2C 1m6:6D 1m8:8H,8H,8S,8S 1x3S 0d 0x5H 1d 1mQ:QC,QD,QH 1x5S 0d 0m9:2S 0m9:9H 0xKC 1tK:KC,KD 1x9H 0t 0xTC 1d 1x9C 0t 0xJH 1d 1m4:4C,4D,4D 1x3C 0d 0m8:8C,8D,8D 0xKH 1d 1m8:8C 1x3S 0d 0xJC 1d 1m8:JK,JK 1m4:4C 1x3S 0d 0mT:TC,TD,2H 0x6D 1t 1mJ:JC,JH,JH 1mK:KH 1x3C 0d 0mA:AC,AS 0x7S 1d 1m5:5D,5H,5S 1x3S 0d 0mQ:QH,QS,QS 0x6S 1d 1m6:2D,JK 1m5:5S 1mJ:JS 1x3S 0d 0mQ:QC 0x7S 1d 1m7:7C,7D,7H 1x3C 0d 0m9:9D 0x4S 1d 1mK:KS,2C,JK 1xTH ',1773230400000000,NULL,2,1305,3045,1,'3:0 8:0 13:0 19:0 24:0 32:0 37:0 43:0 50:0 56:0 61:0 67:0 72:0 82:0 86:0 90:0 96:0 103:0 107:0 111:0 117:0 122:0 129:0 136:0 142:0 150:0 156:0 ',0);
INSERT INTO "games" VALUES('Ocofy700j2QKOyBSz2waVI','utziT2hkRvxt3BstzHn1Ud',NULL,NULL,NULL,1773316800000000,1773316800000000,'active',NULL,'partnership',NULL,'hard',5000,'hard-3','e7nZVkNzeQsvzUe1HEqOKaLBY7e5-dXz9QbTkOnU8bg',19,'0d 0mT:TD,TD,JK 0mT:2C 0mT:JK 0x5S 1d 1m8:8D,8H,8S,2H 1m6:6C,6H,6S 1xJC 2tJ:JH,2D 2mQ:QC,QD,QS 2x4S 3d 3m8:8S 3mJ:JC,JD,JS 3x5D 0d 0mQ:QS 0mJ:JK ',NULL,'{"format":1,"version":19,"scoresheet":[],"turn":0,"phase":"play","hands":["6H 7H 9S AS JK","5C TC TS KC","5C 5S 7D 8H 9C 9D AH","3C 3C 6D 9H TC TH AC"],"sides":[[0,50,[["T","TD TD 2C JK JK",3],["J","JC JH 2D JK",2],["Q","QC QD QS QS",0]],""],[0,50,[["6","6C 6H 6S",0],["8","8D 8H 8S 8S 2H",1],["J","JC JD JS",0]],"3D 3D 3H"]],"pile":"4S 5D","stock":"8C 8D 4C AD JH 4H 7S AD KD 3S QC 4D 5H 4S 2H JS QH 9D 8C 9C KH AH KD TS QH 4H KS 9S 2D 7C 5D 2S KS 6C 7H TH 2S JD QD 7S 7D 7C 6D KC 9H 5S 6S AS AC 5H KH 2C 3S 3H 4D 4C","known":["","","5S",""],"discards":["5S","JC","4S","5D"],"taken":[0,0,3,0],"exposed":[true,true,true,true],"new_melds":""}',1,0,0,NULL,NULL,0);
INSERT INTO "games" VALUES('hiukW3dZOobXX2HEHFYjvR','utziT2hkRvxt3BstzHn1Ud','2026-03-12','playing',NULL,1773316800000000,1773316800000000,'active',NULL,'two_player',NULL,'medium',3000,'medium-3','hcEMrAF334etQFq1jMk7wzviCOJS81xOfxPKKatjeRA',12,'0d 0m5:5C,5H,5H,5S/A:AC,AH,JK 0m9:9D,9S,JK 0mJ:JC,JD,JK 0x3C 1d 1x7C 0d 0mJ:JC 0x8D 1d 1x8S ',NULL,'{"format":1,"version":12,"scoresheet":[],"turn":0,"phase":"draw","hands":["TD TH QS","4C 4H 5S 6D 9H 9H 9S TS JH JS QC QD KS AD AD 2D 2S"],"sides":[[0,50,[["5","5C 5H 5H 5S",0],["9","9D 9S JK",1],["J","JC JC JD JK",1],["A","AC AH JK",1]],""],[0,50,[],""]],"pile":"7D 3C 7C 8D 8S","stock":"8C 8D JS 2H 9C 6D AS 9D 4H 2H 7D 2C KC KH 4D 8S 6C KD QC QD KS QS 5D AS AC 4S 3S JH JD KD 4C 5C 9C QH TC 3S 3C KC 5D 7H 6S 2D TC 2C 4D 3D QH 8H 7S 3D TD KH JK 8C 3H 7H 8H AH 2S 3H TS 6H 6S TH 6H 6C 7C 7S 4S","known":["",""],"discards":["3C 8D","7C 8S"],"taken":[0,0],"exposed":[true,false],"new_melds":""}',1,0,0,NULL,'4:0 9:0 ',0);
INSERT INTO "games" VALUES('fZjnMuV7z4s2Q0lZSaERRo','tAD6IELPh3VU2mLyCiNsO8',NULL,'ranked',NULL,1773316800000000,1773316800000000,'finished',4635,'partnership',NULL,'medium',3000,'medium-3','VZO7QQR1baxGOJx4kR8t15zbjspaURKFhUQgzwUiPdo',324,'0d 0mA:AC,AD,AH 0m4:4C,4H,2H 0m9:9H,9S,JK 0m4:JK 0x6C 1d 1x3C 2d 2m9:9C,9D 2x8D 3d 3m8:8C,8C,2C,2H 3x6D 0d 0x7C 1d 1m5:5C,5D,5D,5H,5S 1m8:8D,8S 1xQH 2tQ:QD,QH 2m6:6C,6C,6D,6D,6H 2xTC 3d 3xQC 0t 0xTC 1d 1xTD 2d 2m7:7C,7D,7H 2x3C 3d 3x7S 0t 0x3C 1d 1xAH 2d 2mK:KC,KS,KS 2xJS 3d 3m8:JK 3xKD 0t 0mT:TC,TD,TS 0mA:AH 0x3C 1d 1xTH 2d 2x8D 3d 3m8:8H 3xJS 0d 0x6H 1d 1x3S 2d 2x7C 3d 3m8:8H 3xTD 0t 0m6:6H 0m7:7C 0mT:TH 0x3C 1d 1x4D 2t 2m6:2D 2x3C 1d 1x5D 2d 2m9:9D,9H,9S/Q:QC,QC,QS 2xTD 3d 3x3S 0d 0m4:4C,4D,4H 0mT:TC,TH,2D 0x3S 1d 1mT:TS,TS,JK 1x7H 2d 2x3C 3d 3x5D 0d 0x5S 1d 1x7S 2d 2x5H 3d 3m4:4C,4S,4S 3x7S 0d 0mQ:QD 0x7D 1d 1m4:4H 1xKD 2d 2xJS 3tJ:JD,2D 3m5:5C,5D,5D,5H,5S 3m7:7D,7H,7S,7S 3mT:TD 3x3C 0d 0mA:AD,AH,AS 0xJH 1d 1m5:2H,2S 1m7:7H 1mJ:JH 1xAC 2t 2m9:9S 2mT:TD 2x3C 3d 3m8:8H,8S,8S 3x3S 0d 0xKD 1d 1m8:8C 1xKH 2d 2x6C 3d 3m5:5S 3x3S 0d 0x6S 1d 1xKC 2d 2mQ:QD,2H,JK 2x6S 3t6:6D,6H 3m6:6C,6S 3mK:KC,KD,KD,KH 3x3C 0d 0m9:9D/A:AS 2d 2x4C 3d 3x4D 0t4:4C,4D/A:AH,AH,JK 0m4:4C 0m6:6D,6H,2H 0m4:JK 0xJC 1d 1xAC 2t 2m8:8C,8D,8H,8H,8S 2mA:AS 2x5D 3d 3m8:8D,8S,JK 3x6S 0t 0x5D 1d 1m8:8C 1x7C 2d 2m6:6C 2xKD 3d 3x5H 0d 0m4:4S 0xKC 1d 1xKC 2d 2m6:6C 2x3S 3d 3xJH 0d 0xKH 1d 1x7S 2d 2x7H 3t7:7D,7D 3m7:7C,7S 3mK:KC,KC,KD,KH,KS 3x3S 0d 0xQC 1d 1mK:2C,2S 1mJ:JC,JS,JS 1x9H 2d 2xTH 3d 3m7:2H,2S 3mJ:JH 3x5D 0d 0x3S 1d 1x3C 2d 2x5C 3d 3x5H 0d 0x9S 1t9:9S,2C 1m5:5C,5D,5H 1m9:9H 1mT:TC,TH,TH 1x3C 2d 2x7S 3d 3m5:5D 3m9:9D,9H 3xQH 0d 0x7C 1d 1mT:TD 1x3S 2d 2m4:2D 2xTS 3t 3m7:7C,7S 3x3C 0d 0mA:AD 0xKS 3d 3x4C 0d 0mT:TD,TS,JK,JK 0x6H 1d 1x6D 2d 2m5:5H,5S,5S 2xQD 3d 3m8:8C,8S,2C/T:TC,TH,TS,2C 3x4H 0d 0x7D 1t7:7D,7H 1m4:4C,4C,4D,4H 1m7:7H 1m8:8D,8S 1x5D 2d 2xKD 3d 3m4:4S 3x3S 0d 0mQ:QH,QS,JK 0x8D 1t 1x3S 2d 2m7:7C,7C,7S 2x9D 3d 3xQC 0t 0x3S 1d 1m8:8H 1x5D 2d 2x9S 3d 3x6S 0d 0m5:5C 0x9D 1d 1x6D 2t6:6H,2D 2m5:5D 2m6:6S 2x3S 3d 3m7:7S 3x9C 0d 0m5:5H 0x9H 1d 1xKD 2d 2m5:2D 2m6:6S 2x9D 3d 3xJS 0d 0m5:5D 0xJC 1tJ:JC,JD 1m9:9C,9D,9H,9H 1mJ:JS 1x3S 2d 2mJ:JH,JS,JK 2x9S ',1773316800000000,NULL,4,3320,2685,0,NULL,0);
INSERT INTO "games" VALUES('AvwE1QrH7IbUKelT5b35zJ','utziT2hkRvxt3BstzHn1Ud',NULL,'playing',NULL,1773316800000000,1773316800000000,'active',NULL,'partnership',NULL,'medium',3000,'medium-3','VZO7QQR1baxGOJx4kR8t15zbjspaURKFhUQgzwUiPdo',25,'0d 0mA:AC,AD,AH 0m4:4C,4H,2H 0m9:9H,9S,JK 0m4:JK 0x6C 1d 1x3C 2d 2m9:9C,9D 2x8D 3d 3m8:8C,8C,2C,2H 3x6D 0d 0x7C 1d 1m5:5C,5D,5D,5H,5S 1m8:8D,8S 1xQH 2tQ:QD,QH 2m6:6C,6C,6D,6D,6H 2xTC 3d 3xQC ',NULL,'{"format":1,"version":25,"scoresheet":[],"turn":0,"phase":"draw","hands":["TS","4D TD QS AS","3C 7C 7H 8D JS KC KS","9C 9S TD TH JS KD KH"],"sides":[[0,50,[["4","4C 4H 2H JK",2],["6","6C 6C 6D 6D 6H",0],["9","9C 9D 9H 9S JK",1],["Q","QD QH QH",0],["A","AC AD AH",0]],""],[0,50,[["5","5C 5D 5D 5H 5S",0],["8","8C 8C 8D 8S 2C 2H",2]],"3D"]],"pile":"TC QC","stock":"AH 7D 7S 6S KS JK TH 7C 8H 6H 3S 2D 8H 7S 5C TS 8S 2S AD TC KD KC 3H 5H AC 7H JC QS JD 3S 4H AS 4S JH JK 3C KH 4C 5S 9H 7D JC 4S 9D JH 4D 2C QD 6S 2D 3H QC JD 3D 2S","known":["","","3C 7C 7H 8D",""],"discards":["6C 7C","3C QH","8D TC","6D QC"],"taken":[0,0,7,0],"exposed":[true,true,true,true],"new_melds":""}',1,0,0,NULL,NULL,0);
INSERT INTO "games" VALUES('xgBPgapCcBOM8vTw8Hi4j5','utziT2hkRvxt3BstzHn1Ud',NULL,NULL,NULL,1773316800000000,1773316800000000,'active',NULL,'partnership','{"ask_partner":true}','medium',5000,'medium-2','both-ask-1',380,'0d 0m8:8C,8D,8H/J:JC,JD,JH,JH 0m8:JK 0m8:JK 0x4C 1d 1x3C 2d 2m8:8S 2x4C 3d 3x3C 0d 0x5S 1d 1x3S 2d 2x4S 3d 3x3S 0d 0xTH 1d 1x7C 2d 2xQC 3d 3x5D 0d 0xQS 1d 1m6:6D,6H,6S,2C/7:7D,7H,7S 1xQD 2tQ:QS,2C 2m4:4C,4C,4S 2mQ:QC,QH,QS 2x3C 3d 3m7:7C,7S 3x4H 0t 0x3C 1d 1x9H 2d 2x3C 3d 3xKD 0tK:KC,KH 0x3C 1d 1xKD 2d 2mK:KC,KS,2S,JK 2m8:2H 2x3S 3d 3x8C 0t 0m3:3C,3C,3S/K:KD 0x9H 1d 1x3S 2d 2x4H 3d 3x4D 0d 0x5C 1d 1x4D 2d 2x6D 3d 3x3S 0d 0x7H 1d 1x5D 2d 2x6H 3d 3mJ:JD,JD,JS 3mQ:QC,QC,QD 3x5D 0d 0x7S 1t7:7C,JK 1m4:4D,4D,4H,4S 1m5:5C,5D,5D,5S 1m7:7H 1mJ:JC 1x3S 2d 2m8:8C,8D,2S,2S 2xKH 3d 3x6C 0d 0m8:8H 0mT:TH,TH,2D 0mQ:QD,QH,QS 0x9C 1d 1m5:5H 1x3S 2d 2mT:TC 2x3C 3d 3m5:2H,JK 3m7:7H 3x6D 0d 0x5C 1d 1m4:4C 1x6D 2d 2x9C 3d 3x9H 0d 0x9D 1d 1x6C 2d 2x9H 3d 3m5:5H 3x9S 0d 0xJC 1t 1m5:5C 1m6:6C,6C,6D,6D,6H 1m9:9C,9C,9D,9H,9H,9S 1x3C 2d 2mQ:QH,2C,2C,2D 2xKS 3d 3xAS 0tA:AH,AH 0x3C 1d 1m9:JK 1m7:7D 1x3S 2d 2xJH 3t 3x3C 0d 0x3C 1d 1mJ:JH 1x3S 2d 2x4S 3t 3m3:3C,3C,3S,3S 3xTS 2d 2x3C 3d 3x5H 0d 0x4C 1d 1x5S 2d 2m8:8C,8H,JK/T:TC,TH,TS 2x7H 3t7:7D,7D,2S/9:9H,9H,JK 3m7:7C 3x3C 0d 0m5:5C,5C,5D 0m8:8D 0mT:TH 0mQ:QS,QS,2D 0x4D 1d 1x3C 2d 2x9D 3d 3x3S 0d 0m8:8S 0xJH 1d 1m9:9D 1x4H 2d 2m8:2S,JK 2xKS 3tK:KH,2C 3m4:4C,4D,4H 3m9:9D 3x3C 0d 0xKH 1d 1m9:2H,JK 1m4:4S 1mK:KD 1x8S 2t 2x3C 3d 3m5:5D,5H,5S 3x3C 0d 0xJS 1d 1mK:KC 1xQH 2t 2x3C 3d 3m6:6C,6D,6S 3x3S 0d 0xKD 1t 1m6:6C,6S 1x3C 2d 2x3C 3d 3m7:7S 3xAH 0tA:AD,AS 0x3C 1d 1m6:6D 1x3S 2d 2mA:AD 2x9C 3d 3xJH 0d 0x3C 1d 1xJD 2tJ:JS,2C 2mJ:JH 2x3C 3d 3x8C 0tJ:JS 0x3C 3d 3x3S 0d 0m4:4D,4D,2D/9:9C,9S,JK 0x5S 1d 1mJ:JC,JH,2H/A:AD,AH,AS 1x9H 2t 2m4:4H,4S 2m9:9C,9S 2x3S 3d 3mT:TC,TD,TS 3mJ:JD 3x7H 0d 0xTH 1t 1x3S 2d 2xAH 3d 3m8:8D,8H,8H 3x5D 0d 0x3S 1d 1x7H 2t7:7C,7S 2x3S 3d 3x5S 0d 0xJD 1t 1x3S 2d 2m7:7C 2x3S 3d 3mJ:JS 3xKC 0tK:KD,KS 0x3S 1d 1mJ:2D 1mK:KC,KH,KS 1xQH 2d 2m9:2S 2m6:6C,6C,6H 2x8C 3t 3mQ:QC,QH,QH 3x3S 0d 0m4:4S 0x3S 1d 1mK:KD 1x7S 2t 2m4:2S 2x3S 3d 3x4H 0t 0x3S 1d 1mJ:JC 1x5C 2d 2m5:5D,5H,5S 2x3S 3d 3mQ:QD 3x7D 0t6:6C,6S,JK/A:AC,AS,AS 0x4S 1d 1x3S 2d 2mQ:QC,QH,QS 2x7C 3t7:7D,7S/K:KC,KH,KS/A:AD,AH,JK 3x3S 0d 0m6:6H 0x5D 1d 1mA:AD 1xQS 2d 2x3C 3d 3m7:7H 3x4S 0d 0x4D 1t4:4C,2H 1m4:4S 1x3C 2d 2m9:9H,9S,9S 2x3S 3d 3xQD 0t 0m9:9C 0x3C 1d 1x3S 2d 2m5:5C,5C,5S 2xTS 3d 3x8S 0d 0m9:9H 0x3S 1d 1x3C 2d 2a ',NULL,'{"format":1,"version":380,"scoresheet":[[1,61,0,false,[[445,600,200,100,-75,1270,1270],[60,0,0,0,-155,-95,-95]]],[2,163,3,false,[[280,300,0,0,-40,540,1810],[465,1100,200,100,-90,1775,1680]]],[3,255,0,false,[[425,300,300,100,-55,1070,2880],[340,300,0,0,-40,600,2280]]],[4,333,3,false,[[275,600,200,0,-80,995,3875],[320,300,100,100,-5,815,3095]]]],"turn":0,"phase":"answer","hands":["8D KS","5D 5H 6C 6D 9D TC TH JS QC QS JK","JH 2H 2S","6H 9C TS"],"sides":[[3875,120,[["5","5C 5C 5S",0],["6","6C 6H 6S JK",1],["9","9C 9H 9H 9S 9S",0],["Q","QC QD QH QS",0],["A","AC AH AS AS",0]],"3D"],[3095,120,[["4","4C 4D 4S 2H",1],["7","7C 7D 7H 7S",0],["K","KC KH KS",0],["A","AD AD AH JK",1]],"3H"]],"pile":"3C 3S TS 8S 3S 3C","stock":"2C KD 7D 4D 2S 4S 4H JD 3H 5H TH JC 2D 8D KC 3D 8H QD 4H 7S 8C JH 7C TD 8S JS 8H 2D 6D JD 9D 5S AC KH 4C 5D TD 8C 2C 6S JK JC KD 7H QH TC","known":["","5D QS","",""],"discards":["4S 5D 4D 3C 3S","3S QS 3C 3S 3C","7C 3C 3S TS","3S 4S QD 8S"],"taken":[4,6,0,3],"exposed":[true,true,true,true],"new_melds":"","may_ask":false,"said":null,"told_no":[]}',5,3875,3095,NULL,NULL,1);
INSERT INTO "games" VALUES('NPwbGGkaEGe7XmuLd2uupR','tAD6IELPh3VU2mLyCiNsO8','tournaments/cup/1','ranked',NULL,1773316880000000,1773316880000000,'finished',280,'partnership','{"hand_size":13}','easy',500,'easy-2','Gw31h4RN9eob04t439b3s4mGtmoeL4dt7V51zqkyH4o',51,'0t5:5C,5D,2H/6:6C,6D,6H/J:JC,JH 0x3S 1d 1mT:TC,TC,TS,JK 1mT:JK 1x4C 2d 2mJ:JD,JS 2m5:5C 2mK:KC,KD,KS 2x3S 3d 3m9:9C,9H,9S 3mT:TD,TH,TS 3m9:2S 3m9:2C 3x3C 0d 0mK:KH 0x4H 1d 1x8S 2t8:8S,JK 2m4:4C,4C,4H 2x3C 3d 3m9:9C 3x7C 0d 0m5:5S 0m8:8H 0x7H 1t7:7S,7S 1m7:7C 1x3C 2d 2x3S 3d 3mQ:QD,QD,QS 3x6S 0t 0x3C 1d 1m7:7C 1xAD 2d 2m4:4D 2xAH 3d 3m9:JK 3xJS ',1773316880000000,NULL,1,280,1205,1,'1:0 19:0 31:0 41:0 ',0);
INSERT INTO "games" VALUES('vlU1WwDakqWW4EmsIOaWVr','utziT2hkRvxt3BstzHn1Ud','tournaments/cup/1','playing',NULL,1773316880000000,1773316880000000,'active',NULL,'partnership','{"hand_size":13}','easy',500,'easy-2','Gw31h4RN9eob04t439b3s4mGtmoeL4dt7V51zqkyH4o',17,'0t5:5C,5D,2H/6:6C,6D,6H/J:JC,JH 0x3S 1d 1mT:TC,TC,TS,JK 1mT:JK 1x4C 2d 2mJ:JD,JS 2m5:5C 2mK:KC,KD,KS 2x3S 3d 3m9:9C,9H,9S 3mT:TD,TH,TS 3m9:2S 3m9:2C 3x3C ',NULL,'{"format":1,"version":17,"scoresheet":[],"turn":0,"phase":"draw","hands":["4H 7H 8H AD","4S 7S 7S 8S JC JH KH AD","4C 8S 9D 9S QC QH JK","6S 7C JS QD QD"],"sides":[[0,50,[["5","5C 5C 5D 2H",1],["6","6C 6D 6H",0],["J","JC JD JD JH JS",0],["K","KC KD KS",0]],"3D"],[0,50,[["9","9C 9H 9S 2C 2S",2],["T","TC TC TD TH TS TS JK JK",2]],"3D 3H"]],"pile":"3S 4C 3S 3C","stock":"KH 4H 9C 5S AH QS 7C 4D JK 5D 7D 7H 5H KC 6C AS 6H AC 8C 8C 6S AC KS QH 6D 5S 5H 2S 3H TH 9D 4D 4S 3C AH TD 2D 2H 2D 8H 8D 8D AS 9H 7D KD 2C QS QC","known":["","","",""],"discards":["3S","4C","3S","3C"],"taken":[1,0,0,0],"exposed":[true,true,true,true],"new_melds":""}',1,0,0,NULL,'1:0 ',0);
CREATE TABLE identities (
	issuer TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, anonymous BOOLEAN DEFAULT 0, 
	PRIMARY KEY (issuer, subject), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "identities" VALUES('operator','account-1','Vh8xGCB49oVNOi6bma2mQp',1773316880000000,0);
CREATE TABLE imported_streaks (
	player_id TEXT NOT NULL, 
	current INTEGER NOT NULL, 
	longest INTEGER NOT NULL, 
	last_played DATE, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "imported_streaks" VALUES('Vh8xGCB49oVNOi6bma2mQp',120,120,'2026-03-11');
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
INSERT INTO "league_members" VALUES('EMSE7PpoDI6k5snTT7iaJU',2,'tAD6IELPh3VU2mLyCiNsO8',1773316800000000,NULL);
INSERT INTO "league_members" VALUES('EMSE7PpoDI6k5snTT7iaJU',1,'utziT2hkRvxt3BstzHn1Ud',1773316800000000,NULL);
CREATE TABLE leagues (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	invite_code TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "leagues" VALUES('EMSE7PpoDI6k5snTT7iaJU','The Friday Club','W9RKKNYE8RE2CAK',1773316800000000);
CREATE TABLE "lines_of_play" (round_id TEXT NOT NULL, line TEXT NOT NULL, game_id TEXT, timing TEXT NOT NULL, PRIMARY KEY (round_id, line), FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE SET NULL) WITHOUT ROWID;
INSERT INTO "lines_of_play" VALUES('tournaments/cup/1','ek7Y3Qrn3','NPwbGGkaEGe7XmuLd2uupR','[1773316880000, [0, 0, 0, 0]]');
INSERT INTO "lines_of_play" VALUES('tournaments/cup/1','osbh6p_sb','NPwbGGkaEGe7XmuLd2uupR','[1773316880000, [0, 0, 0, 0]]');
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
INSERT INTO "operator_keys" VALUES('d4d953b8','cfc8c286efe14b2e0cbf1776280f1940758be3f7f4696067905a3bd856a32e57','read moderate tokens contests sandbox',1773316880000000);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	banned BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, country TEXT, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "players" VALUES('Vh8xGCB49oVNOi6bma2mQp','Swift Falcon',0,1773316880000000,NULL);
INSERT INTO "players" VALUES('tAD6IELPh3VU2mLyCiNsO8','Zoë 🂡',0,1773230400000000,NULL);
INSERT INTO "players" VALUES('utziT2hkRvxt3BstzHn1Ud','Ana',0,1773230400000000,NULL);
CREATE TABLE recovery_codes (
	player_id TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "recovery_codes" VALUES('utziT2hkRvxt3BstzHn1Ud','5e4b134f142324329c6b4b55776c92ca4924439868aec4608fcc6919ea12369f',1773316880000000);
CREATE TABLE reports (
	player_id TEXT NOT NULL, 
	reporter_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, reporter_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(reporter_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "reports" VALUES('utziT2hkRvxt3BstzHn1Ud','tAD6IELPh3VU2mLyCiNsO8','Ana',1773230400000000);
CREATE TABLE "rounds" (id TEXT NOT NULL, ruleset TEXT NOT NULL, rules TEXT, level TEXT NOT NULL, target INTEGER NOT NULL, computer TEXT NOT NULL, seed TEXT NOT NULL, opens_at BIGINT NOT NULL, ends_at BIGINT NOT NULL, closes_at BIGINT NOT NULL, address_key TEXT, identity_key TEXT, deals TEXT NOT NULL, requires_identity BOOLEAN, closed BOOLEAN NOT NULL, par INTEGER, swept BOOLEAN NOT NULL, PRIMARY KEY (id));
INSERT INTO "rounds" VALUES('2026-03-11','two_player',NULL,'medium',3000,'medium-3','SGtoswW2baOqyQ8YBzfmSNkMiNSZb1UTxYHimDsKS2g',1773187200000000,1773273600000000,1773280800000000,NULL,NULL,'hidden',NULL,1,6350,1);
INSERT INTO "rounds" VALUES('2026-03-12','two_player',NULL,'medium',3000,'medium-3','hcEMrAF334etQFq1jMk7wzviCOJS81xOfxPKKatjeRA',1773273600000000,1773360000000000,1773367200000000,'j08B90I44iIXJ3V16UezNbMUm1iF3iaGRlJrsHvDM8A','B3XepC9tN8ENr4-_A8iCiY7eZArGGBneidvjnOXaWds','hidden',NULL,0,NULL,0);
INSERT INTO "rounds" VALUES('tournaments/cup/1','partnership','{"hand_size":13}','easy',500,'easy-2','Gw31h4RN9eob04t439b3s4mGtmoeL4dt7V51zqkyH4o',1773316880000000,1773403280000000,1773410480000000,'EnXKqo0WdtU3GmXmXYmnJ8XfDjKdhgsj_ZoaE3fG0Lw','-Hy7h1bD4j5fCA6kSGSQLj55vBN9Tle2yriJslnBYQQ','hidden',0,0,NULL,0);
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
INSERT INTO "score_counts" VALUES('2026-03',0,261,1);
INSERT INTO "score_counts" VALUES('2026-03',0,284,1);
INSERT INTO "score_counts" VALUES('2026-03',1,4,2);
INSERT INTO "score_counts" VALUES('2026-03',2,0,2);
INSERT INTO "score_counts" VALUES('2026-03-11',0,261,1);
INSERT INTO "score_counts" VALUES('2026-03-11',0,284,1);
INSERT INTO "score_counts" VALUES('2026-03-11',1,4,2);
INSERT INTO "score_counts" VALUES('2026-03-11',2,0,2);
INSERT INTO "score_counts" VALUES('2026-W11',0,261,1);
INSERT INTO "score_counts" VALUES('2026-W11',0,284,1);
INSERT INTO "score_counts" VALUES('2026-W11',1,4,2);
INSERT INTO "score_counts" VALUES('2026-W11',2,0,2);
INSERT INTO "score_counts" VALUES('all-time',0,261,1);
INSERT INTO "score_counts" VALUES('all-time',0,284,1);
INSERT INTO "score_counts" VALUES('all-time',1,4,2);
INSERT INTO "score_counts" VALUES('all-time',2,0,2);
INSERT INTO "score_counts" VALUES('tournaments/cup/1',0,56,1);
INSERT INTO "score_counts" VALUES('tournaments/cup/1',1,0,1);
INSERT INTO "score_counts" VALUES('tournaments/cup/1',2,0,1);
INSERT INTO "score_counts" VALUES('tournaments/cup/all-time',0,56,1);
INSERT INTO "score_counts" VALUES('tournaments/cup/all-time',1,0,1);
INSERT INTO "score_counts" VALUES('tournaments/cup/all-time',2,0,1);
CREATE TABLE "screenings" (game_id TEXT NOT NULL, round_id TEXT NOT NULL, same_address INTEGER, flags TEXT, score INTEGER, verdict TEXT, PRIMARY KEY (game_id), FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "screenings" VALUES('NPwbGGkaEGe7XmuLd2uupR','tournaments/cup/1',0,'[{"code": "too_fast", "detail": "It played 4 turns in 0 s, which is faster than a person can.", "params": {"turns": 4, "seconds": 0}}]',280,NULL);
INSERT INTO "screenings" VALUES('OOesfMX7EjLKuFW2HsinZQ','2026-03-11',1,'[{"code": "too_fast", "detail": "It played 27 turns in 0 s, which is faster than a person can.", "params": {"turns": 27, "seconds": 0}}]',1305,NULL);
INSERT INTO "screenings" VALUES('WUZDbrtBviy1z5x2ZPQtVO','2026-03-11',0,'[{"code": "too_fast", "detail": "It played 31 turns in 0 s, which is faster than a person can.", "params": {"turns": 31, "seconds": 0}}]',1420,NULL);
INSERT INTO "screenings" VALUES('hiukW3dZOobXX2HEHFYjvR','2026-03-12',0,NULL,NULL,NULL);
INSERT INTO "screenings" VALUES('vlU1WwDakqWW4EmsIOaWVr','tournaments/cup/1',1,NULL,NULL,NULL);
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
INSERT INTO "table_seats" VALUES('kbBtbDOssfwbefRxEJDowc','tAD6IELPh3VU2mLyCiNsO8',0,0,1,1773316800000000,NULL);
INSERT INTO "table_seats" VALUES('kbBtbDOssfwbefRxEJDowc','utziT2hkRvxt3BstzHn1Ud',2,1,0,1773316800000000,NULL);
CREATE TABLE table_totals (
	player_id TEXT NOT NULL, 
	played INTEGER NOT NULL, 
	won INTEGER NOT NULL, played_at BIGINT, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "table_totals" VALUES('tAD6IELPh3VU2mLyCiNsO8',0,0,NULL);
INSERT INTO "table_totals" VALUES('utziT2hkRvxt3BstzHn1Ud',0,0,NULL);
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, used BOOLEAN DEFAULT 1 NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "tokens" VALUES('5b9afc08bd8bee0f7c7a47a60538f6c053e12f0733805f520f0162039930f8cd','tAD6IELPh3VU2mLyCiNsO8',1773230400000000,1);
INSERT INTO "tokens" VALUES('c72b609019ed60831c470db07c5794417ed9b78697ce09a2b3f1baea1106b1f4','utziT2hkRvxt3BstzHn1Ud',1773230400000000,1);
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
COMMIT;
