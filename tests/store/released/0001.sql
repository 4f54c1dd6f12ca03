BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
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
INSERT INTO "boards" VALUES('2026-03',2,0,2396749642184759845,1775008800000000,0);
INSERT INTO "boards" VALUES('2026-03-11',2,0,6278923017675516411,1773280800000000,1);
INSERT INTO "boards" VALUES('2026-03-12',0,0,3806988221167666931,1773367200000000,0);
INSERT INTO "boards" VALUES('2026-W11',2,0,6047476833426615856,1773626400000000,0);
INSERT INTO "boards" VALUES('all-time',2,0,7816244374340609146,NULL,0);
CREATE TABLE dailies (
	date DATE NOT NULL, 
	seed TEXT NOT NULL, 
	ruleset TEXT NOT NULL, 
	level TEXT NOT NULL, 
	target INTEGER NOT NULL, 
	computer TEXT NOT NULL, 
	deals TEXT NOT NULL, 
	opens_at BIGINT NOT NULL, 
	ends_at BIGINT NOT NULL, 
	closes_at BIGINT NOT NULL, 
	closed BOOLEAN NOT NULL, 
	par INTEGER, 
	PRIMARY KEY (date)
);
INSERT INTO "dailies" VALUES('2026-03-11','BzTbMeR01X754jQmgOZmMY2gk5hzl2X_4lWOBKTCXAA','two_player','medium',3000,'medium-1','hidden',1773187200000000,1773273600000000,1773280800000000,1,7515);
INSERT INTO "dailies" VALUES('2026-03-12','lGSdMUisZNlX4hEzA46VtJkIkc3eoLzUikeJ4CrpTW0','two_player','medium',3000,'medium-1','hidden',1773273600000000,1773360000000000,1773367200000000,0,NULL);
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
INSERT INTO "entries" VALUES('2026-03',-2655,1773230400000000,'q5eCoHRHKB5E8HzjNwV2VI','Ana',1,0,NULL);
INSERT INTO "entries" VALUES('2026-03',-2390,1773230400000000,'HVBCQ6yexWVE1wea4RBjJQ','Zoë 🂡',1,0,NULL);
INSERT INTO "entries" VALUES('2026-03-11',-2655,1773230400000000,'q5eCoHRHKB5E8HzjNwV2VI','Ana',1,0,'5xBU9fjmPKfsFozXqhIuGO');
INSERT INTO "entries" VALUES('2026-03-11',-2390,1773230400000000,'HVBCQ6yexWVE1wea4RBjJQ','Zoë 🂡',1,0,'se91fcsIq1BKvbZWLkTYMi');
INSERT INTO "entries" VALUES('2026-W11',-2655,1773230400000000,'q5eCoHRHKB5E8HzjNwV2VI','Ana',1,0,NULL);
INSERT INTO "entries" VALUES('2026-W11',-2390,1773230400000000,'HVBCQ6yexWVE1wea4RBjJQ','Zoë 🂡',1,0,NULL);
INSERT INTO "entries" VALUES('all-time',-2655,1773230400000000,'q5eCoHRHKB5E8HzjNwV2VI','Ana',1,0,NULL);
INSERT INTO "entries" VALUES('all-time',-2390,1773230400000000,'HVBCQ6yexWVE1wea4RBjJQ','Zoë 🂡',1,0,NULL);
CREATE TABLE games (
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	ruleset TEXT NOT NULL, 
	level TEXT NOT NULL, 
	target INTEGER NOT NULL, 
	seed TEXT NOT NULL, 
	computer TEXT NOT NULL, 
	daily_date DATE, 
	attempt_date DATE, 
	standing TEXT, 
	retry_key TEXT, 
	version INTEGER NOT NULL, 
	log TEXT NOT NULL, 
	state TEXT, 
	status TEXT NOT NULL, 
	hand_number INTEGER NOT NULL, 
	our_total INTEGER NOT NULL, 
	their_total INTEGER NOT NULL, 
	winner INTEGER, 
	score INTEGER, 
	created_at BIGINT NOT NULL, 
	finished_at BIGINT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(daily_date) REFERENCES dailies (date)
);
INSERT INTO "games" VALUES('5xBU9fjmPKfsFozXqhIuGO','q5eCoHRHKB5E8HzjNwV2VI','two_player','medium',3000,'BzTbMeR01X754jQmgOZmMY2gk5hzl2X_4lWOBKTCXAA','medium-1','2026-03-11','2026-03-11','ranked',NULL,255,'0t9:9C,9S,JK/J:JC,JD,JH 0xTH 1d 1x3C 0d 0m9:JK 0xAC 1d 1x3S 0d 0m6:6C,6D,6S 0xQS 1d 1m5:5C,5D,5H/8:8C,8D,8H,8S 1x4H 0d 0mJ:2D 0x7D 1t7:7H,7S 1mQ:QC,QS,QS 1x3C 0d 0x4D 1d 1x3S 0d 0x7S 1d 1mQ:QD 1x4H 0d 0mJ:2C 0xTC 1tT:TD,TH 1m7:7S 1x3C 0d 0x8S 1d 1m7:7D 1mK:KC,KH,KS 1x3S 0d 0m6:6S 0m9:9D 0xKS 1d 1m4:4D,4D,4H 1m8:8D 1x6H 0t 0x8S 1d 1mA:AC,AC,AD 1x3S 0d 0mQ:QC,QH,2D 0m6:6C 0xAH 1d 1m5:5H 1x9D 0t 0xAH 1d 1m5:5C 1x9H 0t 0x3C 1d 1mT:TC 1xJC 0t 0x3S 1d 1m4:4S/5:2S,JK/7:2C,2H/A:AS 1xJD 1d 1x3S 0d 0m8:8C,8D,8S/A:AC,AC,AD,AH 0mA:2C 0m8:2D 0mQ:QC,QH,2S 0x9S 1d 1x3S 0d 0x5C 1t5:5S,5S/7:7C,7S,7S/9:9C,9C,9D 1m9:9S 1x3S 0d 0x6S 1d 1m4:4D,4S,4S 1x3S 0d 0xKH 1d 1xKS 0d 0x4H 1d 1m9:9H 1mJ:JC,JD,JS 1x6C 0d 0mA:2H 0xKC 1d 1x6H 0d 0mT:TC,TC,TD 0xJD 1t 1m4:4H 1m6:6C,6H,6H,6S 1mK:KC,KH,KS 1x3S 0d 0mQ:QD 0x9S 1d 1m7:7H 1mK:KS 1x3S 0d 0mQ:QS 0xKD 1d 1m8:8D,8H,8S 1xQC 0t 0m9:9D,9H,9S 0x3C 1d 1m9:2S,JK 1mA:AD,AH,AS 1xTS 0t 0x6C 1d 1m4:4H 1xTD 0t 0x6C 1d 1m5:5C 1xQH 0t 0x3S 1d 1m6:6D 1x8C 0t 0x3C 1d 1m8:8H 1xTH 0t 0x7C 1d 1m7:7D 1xTS 0t 0x3C 1d 1m4:2C,2H 1xQS 0d 0x6D 1d 1x6S 0d 0m4:4C,4H,4S/Q:QC,QD,QH/A:AD,AD,AH 0xJD 1d 1x4D 0d 0mK:KC,KS,KS 0xJC 1d 1xQD 0d 0m4:4D 0x8S 1t8:8C,8D,8H,8S/9:9C,9H,2S 1mQ:QD,QH,QS 1xKD 0t 0x8H 1d 1x7C 0d 0x9D 1d 1x5D 0t5:5D,5H 0x3C 1d 1m4:4C,4D,4H 1x5H 0t 0x8H 1d 1m9:9S 1x3C 0d 0m5:JK 0m4:4S 0x6H 1d 1m9:9C 1x6D 0d 0m5:5C 0m7:7C,7D,7S 0x3C 1d 1mK:KC,KD,KH 1x6S 0d 0mK:KH 0x9D 1d 1x3S 0d 0xJH 1tJ:JC,JD 1m6:6D,6H,6S 1m8:8H 1m9:9D 1x3C 0d 0x3S 1d 1mJ:JC 1mQ:QC 1x3C 0d 0mA:AS 0x6D 1d 1mJ:JH,JS 1x3S 0d 0x6H 1d 1x5C 0t 0x6H 1d 1m4:2C/6:6C,2C,2D,2H/7:7D,7H,JK/8:JK/9:2S/T:TC,TD,JK/J:2H 1xAH ',NULL,'finished',3,2655,4750,1,2655,1773230400000000,1773230400000000);
INSERT INTO "games" VALUES('se91fcsIq1BKvbZWLkTYMi','HVBCQ6yexWVE1wea4RBjJQ','two_player','medium',3000,'BzTbMeR01X754jQmgOZmMY2gk5hzl2X_4lWOBKTCXAA','medium-1','2026-03-11','2026-03-11','ranked',NULL,282,'0t9:9C,9S,JK/J:JC,JD,JH 0x4D 1d 1x3C 0d 0m6:6C,6S,JK 0xTH 1d 1x3S 0d 0m6:6D 0xQS 1d 1m5:5C,5D,5H/8:8C,8D,8H,8S 1x4H 0d 0m6:2D 0x3C 1d 1mQ:QC,QH,QS 1x4C 0d 0mJ:JC 0xAD 1d 1mK:KC,KH,KH,KS 1xTD 0d 0m9:2H 0xQC 1t 1m4:4C,4D,4H 1mQ:QS 1x3C 0d 0mJ:2C 0m7:7C,7D,7S 0xTC 1d 1m4:4S 1x3C 0d 0m7:7D 0x8S 1d 1x3S 0d 0x4D 1d 1mA:AC,AD,AH 1x3S 0d 0m9:2D 0m6:6C 0xAC 1t 1m4:4D 1m8:8S 1mT:TC,TD,TH 1x3C 0d 0m9:9D 0xKS 1d 1m5:5C 1x3C 0d 0mJ:2S 0x8D 1d 1m4:4S 1mA:AS 1x3S 0d 0m7:7H 0m9:9H 0xTC 1d 1m6:6D,6H,6S 1mK:KD 1x3S 0d 0m6:2S 0xQD 1d 1x9D 0t 0x5H 1d 1m8:8C 1mQ:QH 1x9H 0t 0x3S 1d 1m4:4C/7:7H,7S,JK/8:2C/T:TD/J:JD,JS,JK 1d 1x3S 0d 0m8:8C,8D,8S/A:AC,AC,AD,AH 0mQ:QC,QH,2C 0mQ:2D 0mQ:2S 0xJH 1d 1x3S 0d 0x9S 1t7:7C,7S,7S/9:9C,9C,9D 1x3S 0d 0x7C 1d 1m4:4D,4S,4S 1x3S 0d 0xKC 1d 1mJ:JC,JD,JH 1xKS 0d 0x5C 1t5:5S,5S 1m7:7C 1x3S 0d 0xJS 1d 1x3S 0d 0m6:6C,6H,6S 0mQ:QH 0xJD 1d 1mK:KC,KD,KS 1xTC 0d 0m9:9H,9H,9S 0mQ:QD 0xTC 1d 1m7:7H 1mK:KS 1xTD 0d 0m9:9D 0mQ:QS 0x3C 1d 1m9:2H,2S,JK 1m8:8D,8H,8S 1xQC 0t 0mT:TC,TC,TD 0xKH 1d 1mA:AD,AH,AS 1xTS 0t 0x3S 1d 1m4:4H 1xTD 0t 0x3C 1d 1m5:5C 1x6C 0t 0xJS 1d 1m8:8C,8H 1x6D 0t 0xJD 1d 1x6H 0t 0xJS 1d 1m7:7D 1xTH 0t 0xJD 1d 1m8:2C,2H 1xQS 0t 0xKH 1t 1xTS 0d 0xQH 1t8:8C,8D,8H/9:9C,9H,2S/Q:QD,QS 1x5H 0d 0xAH 1d 1mQ:QD 1x6S 0d 0m4:4C,4D,4H,4S/A:AD,AD,JK 0m8:8H,8S,2H 0xQC 1d 1mK:KC,KD,KS 1x3C 0d 0m4:2S 0xKS 1d 1m8:8S 1x7C 0d 0xQH 1t 1mQ:QC 1mK:KS 1x3C 0d 0m5:5D,5D,5H 0xJC 1d 1mK:KC 1x6S 0t6:6D,6H 0xJC 1d 1m4:4C,4D,4H 1x7C 0d 0x9S 1d 1m4:4S,JK,JK,JK 1x5H 0t 0x9D 1d 1m9:9C 1x5C 0t 0xKD 1d 1x7D 0t7:7C,7S 0xKD 1d 1mK:KH 1x7D 0t 0xKD 1t 1x5C 0t 0x3C 1d 1mK:KH 1xJH 0tJ:JC,JD 0x3C 1d 1x3S 0d 0m6:6H 0x3C 1d 1m8:8D 1xJD 0t 0x3S 1d 1mQ:QC 1xAH 0t 0x3C 1d 1x6D 0t 0x9D 1d 1m8:2C,2C/T:TC,TD,2D/J:JC,JH,JS 1xAS ',NULL,'finished',3,2390,5190,1,2390,1773230400000000,1773230400000000);
INSERT INTO "games" VALUES('6krd0wE3bSn4rvq46aBEWS','q5eCoHRHKB5E8HzjNwV2VI','partnership','hard',5000,'Vq6R25skK3pVLjjuO5b_19YGd4ZaZ948SZxgR5iHQjs','hard-1',NULL,NULL,NULL,NULL,27,'0d 0mQ:QC,QC,QD/A:AH,AS,2H 0x3C 1d 1x4D 2d 2xTC 3d 3x2D 0d 0x4H 1d 1xQH 2d 2x3C 3d 3xJK 0d 0x5C 1d 1x2C 2d 2x4C 3d 3mQ:QH,QS,JK 3x4C 0d ','{"format":1,"version":27,"scoresheet":[],"turn":0,"phase":"play","hands":["6C 6C 7S TD KH KH","7D 8H TH TS KC KD AC AD AS 2H 2S","4D 5C 5D 8S 9S 9S TC TH JC JC KC","6H 7D 9H TS JH KS KS AH"],"sides":[[0,50,[["Q","QC QC QD",0],["A","AH AS 2H",1]],"3D 3H"],[0,50,[["Q","QH QS JK",1]],""]],"pile":"8H 3C 4D TC 2D 4H QH 3C JK 5C 2C 4C 4C","stock":"3S JD 3H 9D JS QS 2C 9C 7H 8S 9C JH JK 6D 7C 3D KD 4S 7S TD 5H JS 8D AC 9H 2D 5S 3S 9D 6S 4H 8C JD AD 7C 8C 5D JK 6D 2S 7H 5H QD 5S 6S 4S 6H 8D","known":["","","",""],"discards":["3C 4H 5C","4D QH 2C","TC 3C 4C","2D JK 4C"],"taken":[0,0,0,0],"exposed":[true,false,false,true],"new_melds":""}','active',1,0,0,NULL,NULL,1773316800000000,NULL);
INSERT INTO "games" VALUES('90eKYckpxztcqidfPdSIv7','q5eCoHRHKB5E8HzjNwV2VI','two_player','medium',3000,'lGSdMUisZNlX4hEzA46VtJkIkc3eoLzUikeJ4CrpTW0','medium-1','2026-03-12','2026-03-12','playing',NULL,15,'0t4:4D,4H,4S,4S/9:9D,9H 0m6:6C,6C,2H 0x5D 1d 1mA:AC,AD,AH 1m6:6D,6H,6S 1xTH 0d 0x7C 1d 1mA:AH 1x5C 0d 0m6:6H 0m8:8C,8H,8S ','{"format":1,"version":15,"scoresheet":[],"turn":0,"phase":"play","hands":["TD JH JS KH","5H 9C 9D QC QS KD KD 2H JK JK"],"sides":[[0,50,[["4","4D 4H 4S 4S",0],["6","6C 6C 6H 2H",1],["8","8C 8H 8S",0],["9","9D 9H 9S",0]],"3D"],[0,50,[["6","6D 6H 6S",0],["A","AC AD AH AH",0]],"3H"]],"pile":"5D TH 7C 5C","stock":"QH 6D 7S 3C 5D 8D KH JK 9S AC 3S 2D QD QD 3S 7C 6S 4D QC JK KC 2D JC TS KC 5C 8D AD AS 9H 2C 3C 3H JH JS 2C 8S 2S JD TD QS TC 7H JC KS 5H 7D KS 8C 3D QH 8H TC 7D 4C AS 2S 9C 7S 4C JD TS 4H 5S TH 7H 5S","known":["",""],"discards":["5D 7C","TH 5C"],"taken":[1,0],"exposed":[true,true],"new_melds":"8"}','active',1,0,0,NULL,NULL,1773316800000000,NULL);
CREATE TABLE identities (
	issuer TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (issuer, subject), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE link_codes (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	banned BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "players" VALUES('HVBCQ6yexWVE1wea4RBjJQ','Zoë 🂡',0,1773230400000000);
INSERT INTO "players" VALUES('q5eCoHRHKB5E8HzjNwV2VI','Ana',0,1773230400000000);
CREATE TABLE reports (
	player_id TEXT NOT NULL, 
	reporter_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, reporter_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(reporter_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "reports" VALUES('q5eCoHRHKB5E8HzjNwV2VI','HVBCQ6yexWVE1wea4RBjJQ','Ana',1773230400000000);
CREATE TABLE score_counts (
	board TEXT NOT NULL, 
	tier INTEGER NOT NULL, 
	band INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	PRIMARY KEY (board, tier, band)
)
 WITHOUT ROWID

;
INSERT INTO "score_counts" VALUES('2026-03',0,478,1);
INSERT INTO "score_counts" VALUES('2026-03',0,531,1);
INSERT INTO "score_counts" VALUES('2026-03',1,7,1);
INSERT INTO "score_counts" VALUES('2026-03',1,8,1);
INSERT INTO "score_counts" VALUES('2026-03',2,0,2);
INSERT INTO "score_counts" VALUES('2026-03-11',0,478,1);
INSERT INTO "score_counts" VALUES('2026-03-11',0,531,1);
INSERT INTO "score_counts" VALUES('2026-03-11',1,7,1);
INSERT INTO "score_counts" VALUES('2026-03-11',1,8,1);
INSERT INTO "score_counts" VALUES('2026-03-11',2,0,2);
INSERT INTO "score_counts" VALUES('2026-W11',0,478,1);
INSERT INTO "score_counts" VALUES('2026-W11',0,531,1);
INSERT INTO "score_counts" VALUES('2026-W11',1,7,1);
INSERT INTO "score_counts" VALUES('2026-W11',1,8,1);
INSERT INTO "score_counts" VALUES('2026-W11',2,0,2);
INSERT INTO "score_counts" VALUES('all-time',0,478,1);
INSERT INTO "score_counts" VALUES('all-time',0,531,1);
INSERT INTO "score_counts" VALUES('all-time',1,7,1);
INSERT INTO "score_counts" VALUES('all-time',1,8,1);
INSERT INTO "score_counts" VALUES('all-time',2,0,2);
CREATE TABLE sign_ins (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	outcome TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE spent_attempts (
	date DATE NOT NULL, 
	hash TEXT NOT NULL, 
	PRIMARY KEY (date, hash), 
	FOREIGN KEY(date) REFERENCES dailies (date)
);
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "tokens" VALUES('92b05b552aa6a5d239d4f906bc3bd65dc0224a1f5fac20a0ca70a4b6b3d966ad','HVBCQ6yexWVE1wea4RBjJQ',1773230400000000);
INSERT INTO "tokens" VALUES('cdbde28e4c85bbebe013fa7c2b901d26774997c425bccabd38b6bd8c23fc215e','q5eCoHRHKB5E8HzjNwV2VI',1773230400000000);
CREATE INDEX tokens_by_player ON tokens (player_id);
CREATE INDEX identities_by_player ON identities (player_id);
CREATE INDEX link_codes_by_player ON link_codes (player_id);
CREATE INDEX sign_ins_by_player ON sign_ins (player_id);
CREATE INDEX link_codes_by_expiry ON link_codes (expires_at);
CREATE INDEX sign_ins_by_expiry ON sign_ins (expires_at);
CREATE INDEX reports_by_reporter ON reports (reporter_id);
CREATE INDEX dailies_to_close ON dailies (closed, closes_at);
CREATE INDEX games_by_player ON games (player_id, created_at, id);
CREATE UNIQUE INDEX one_attempt_a_day ON games (player_id, attempt_date);
CREATE INDEX attempts_by_date ON games (attempt_date);
CREATE INDEX active_games ON games (player_id) WHERE status = 'active';
CREATE UNIQUE INDEX one_game_a_retry_key ON games (player_id, retry_key) WHERE retry_key IS NOT NULL;
CREATE UNIQUE INDEX one_entry_a_board ON entries (player_id, board);
COMMIT;
