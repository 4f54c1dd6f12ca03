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
INSERT INTO "boards" VALUES('2026-03',2,0,7283607187604171827,1775008800000000,0);
INSERT INTO "boards" VALUES('2026-03-11',2,0,7150772842596195103,1773280800000000,1);
INSERT INTO "boards" VALUES('2026-03-12',0,0,7126447536713488733,1773367200000000,0);
INSERT INTO "boards" VALUES('2026-W11',2,0,4169410146667106218,1773626400000000,0);
INSERT INTO "boards" VALUES('all-time',2,0,4081696664146494895,NULL,0);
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
INSERT INTO "dailies" VALUES('2026-03-11','n3pRJU1VDAcxT89a9ZSAa_w4y9GqWfqQuPiZF8ZPxkk','two_player','medium',3000,'medium-1','hidden',1773187200000000,1773273600000000,1773280800000000,1,6320);
INSERT INTO "dailies" VALUES('2026-03-12','iRvEpm7LUF-TwgkwvYaG_-ENldhK7IorHeak1uWFEEM','two_player','medium',3000,'medium-1','hidden',1773273600000000,1773360000000000,1773367200000000,0,NULL);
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
INSERT INTO "entries" VALUES('2026-03',-2045,1773230400000000,'VKFXxkSNwGgjhTSeBdxS4H','Zoë 🂡',1,0,NULL);
INSERT INTO "entries" VALUES('2026-03',-1530,1773230400000000,'NCBcNDKmN0C3p9GpTsfFwz','Ana',1,0,NULL);
INSERT INTO "entries" VALUES('2026-03-11',-2045,1773230400000000,'VKFXxkSNwGgjhTSeBdxS4H','Zoë 🂡',1,0,'lgB5Vb5HqUGBHYZFwoOtVO');
INSERT INTO "entries" VALUES('2026-03-11',-1530,1773230400000000,'NCBcNDKmN0C3p9GpTsfFwz','Ana',1,0,'35O6KnVn6ZS21Cpbhr8KUC');
INSERT INTO "entries" VALUES('2026-W11',-2045,1773230400000000,'VKFXxkSNwGgjhTSeBdxS4H','Zoë 🂡',1,0,NULL);
INSERT INTO "entries" VALUES('2026-W11',-1530,1773230400000000,'NCBcNDKmN0C3p9GpTsfFwz','Ana',1,0,NULL);
INSERT INTO "entries" VALUES('all-time',-2045,1773230400000000,'VKFXxkSNwGgjhTSeBdxS4H','Zoë 🂡',1,0,NULL);
INSERT INTO "entries" VALUES('all-time',-1530,1773230400000000,'NCBcNDKmN0C3p9GpTsfFwz','Ana',1,0,NULL);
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
INSERT INTO "games" VALUES('35O6KnVn6ZS21Cpbhr8KUC','NCBcNDKmN0C3p9GpTsfFwz','two_player','medium',3000,'n3pRJU1VDAcxT89a9ZSAa_w4y9GqWfqQuPiZF8ZPxkk','medium-1','2026-03-11','2026-03-11','ranked',NULL,230,'0d 0mA:AC,AS,2D 0m6:6C,6D,2C 0x8S 1d 1x6S 0t 0x9D 1d 1x9C 0d 0mQ:QC,QH,QS 0x8C 1d 1x4H 0t4:4C,4D 0m9:9C,9D,9H 0x7S 1d 1m8:8D,8H,8S/T:TD,TH,TS 1m7:7C,7D,7H 1x4S 0t 0xKC 1d 1x4C 0t 0x8S 1d 1mK:KH,KH,KS 1x3S 0d 0mA:2H 0xJH 1d 1m5:5C,5D,5S 1mA:AC,AD,AS 1xJD 0d 0m6:2C 0mA:AD 0xKC 1d 1xJH 0d 0xJS 1d 1x9S 0t 0mJ:JD,JH,JH,JS 0m8:8C,8C,8S 0x7S 1d 1mK:KD 1xQD 0t 0x7S 1d 1mT:TH 1x4D 0t 0xKC 1d 1mA:AH 1x6C 0t 0xTS 1d 1xQC 0t 0x3S 1d 1m7:7H 1xJS 0t 0x3S 1d 1m5:5D 1mK:KC 1x9C 0t 0x3S 1d 1m5:2D,2H/T:TD,JK,JK/K:2S,2S 1x9D 1d 1x6H 0t6:6D,6D/9:9C,9D,9S/K:KH,KS,2H 0m9:2H 0x5H 1d 1mA:AC,AD,AH,AS 1m8:8C,8H,8S 1mT:TH,TH,TS 1x7S 0d 0mJ:JH,JH,JS 0x5S 1d 1mQ:QC,QD,QS 1xKD 0t 0x5H 1d 1x4D 0d 0m6:6H 0x4H 1d 1x6C 0t 0x7S 1d 1m8:8S 1mQ:QH 1x9D 0t 0x4H 1d 1m8:8D 1mA:AS 1x9H 0t 0xQC 1d 1m8:8C 1xKC 0t 0x4H 1d 1mA:AD 1xJD 0t 0xQC 1d 1xKH 0t 0xQC 1d 1x7C 0t7:7C,7S 0x5S 1d 1m8:8D 1xJS 0t 0xTC 1d 1x7S 0t 0x5H 1d 1m4:4C,4S,JK/5:5C,5D,2D/T:TS,2C/A:2C 1x9C 0d 0m4:4C,4D,4H/5:5D,5H,5S/K:KC,KD,KS 0m4:2D 0m4:JK 0x6H 1d 1x7D 0d 0xQS 1d 1xQC 0d 0m6:6D,6D,6S 0x7D 1d 1xQD 0d 0mK:KD 0x9S 1t5:5C,5D,5S/8:8C,8D,2C/9:9C,9D,9H 1m6:6C,6H,6S 1m8:8D 1mQ:QC,QD,QH,QS,QS 1xTH 0d 0x7H 1d 1xAH 0tA:AC,AS 0xQH 1d 1m8:8H 1x4H 0t 0xQH 1d 1x4S 0t 0x8S 1d 1x4S 0t 0xQH 1d 1x3C 0d 0mJ:JC,JH,JS 0x8S 1d 1m9:9H 1xTD 0d 0m5:5C 0xTC 1d 1xTH 0d 0m6:2S 0m4:4D 0x7H 1t7:7D,7D 1m8:8S 1mT:TC,TD,TH 1mQ:QH 1x3C 0d 0mJ:JC 0xTS 1d 1m5:5H,2D,2H,JK 1xAC 0t 0xTS 1d 1mJ:JD,JH,JS/Q:QC/K:KC,KH,2C 1xAH ',NULL,'finished',3,1530,4160,1,1530,1773230400000000,1773230400000000);
INSERT INTO "games" VALUES('lgB5Vb5HqUGBHYZFwoOtVO','VKFXxkSNwGgjhTSeBdxS4H','two_player','medium',3000,'n3pRJU1VDAcxT89a9ZSAa_w4y9GqWfqQuPiZF8ZPxkk','medium-1','2026-03-11','2026-03-11','ranked',NULL,217,'0d 0mA:AC,AS,2D 0m9:9D,9H,2C 0x5H 1d 1x6S 0t6:6C,6D 0xQC 1d 1x9C 0t 0xTS 1d 1x4D 0d 0x4C 1d 1x7C 0d 0m8:8C,8S,2D 0xQC 1d 1m8:8D,8H,8S/K:KH,KH,KS 1x3S 0d 0mA:2H 0x3S 1d 1m5:5C,5D,5S 1mA:AC,AD,AS 1xQH 0d 0m6:2C 0mA:AD 0x5H 1t 1m4:4C,4D,4H,4S 1m7:7C,7D,7H 1mT:TH,TS,TS 1x3S 0d 0m6:6C 0x4C 1d 1m8:8C 1x3S 0d 0m9:9S 0xQS 1d 1mK:KD 1xQC 0d 0xQC 1d 1mA:AH 1xQH 0d 0m8:2S 0m9:9D 0xKC 1t 1m4:4C 1mQ:QC,QC,QH,QS 1x3S 0d 0mJ:JD,JH,JS 0x7S 1d 1m5:5D 1mK:KC 1x3S 0d 0mA:JK 0mT:TD,TD,TH 0x7H 1d 1m5:5C,2S/8:8H/J:JH,JS,JK/K:2H 1x9C 1d 1x6H 0t6:6D,6D/9:9C,9D,9S/K:KH,KS,2H 0m5:5H,5S,2H 0xJS 1d 1mA:AC,AD,AH,AS 1m8:8C,8H,8S 1mT:TH,TH,TS 1x7S 0d 0x7C 1d 1mQ:QC,QD,QS 1x9D 0t 0mJ:JH,JH,JS 0x7S 1d 1x4D 0d 0m6:6H 0xTC 1d 1mK:KC,KD,KH 1x6C 0t 0xTC 1d 1m8:8S 1mQ:QH 1x9H 0t 0xQC 1d 1m8:8D 1mA:AS 1x2C 0d 0m5:5C 0x7S 1d 1mA:AD 1xJD 0d 0mJ:JK 0m4:4C,4D,4H 0xTD 1d 1xJS 0d 0m5:5D 0x8D 1d 1x9C 0d 0m4:4S 0x7C 1t7:7C,7S 1m7:7S/8:8D,2C/T:TD/J:JD,JS,2D/Q:QC/A:2C 1x9C 0d 0m4:4C,4D,4H/5:5D,5H,5S/K:KC,KD,KS 0m5:2D 0mK:JK 0xAS 1d 1x7D 0d 0m6:6D,6D,6H 0x7D 1d 1xQC 0tQ:QH,QS 0xAS 1d 1x6C 0t 0x8D 1d 1xTH 0d 0mK:KD 0x9S 1d 1m8:8C,8D,8S/9:9C,9D,9H/J:JD,JH,JS 1m5:5C,5D,5S 1mQ:QD,QH,QS 1xAH 0tA:AC,AS 0xTH 1d 1x4H 0t 0x9S 1d 1m8:8H 1xAC 0t 0x9S 1d 1x4S 0t 0xTH 1d 1xTD 0d 0mK:KH 0x9S 1d 1mJ:JC,JS 1x4S 0t 0x9S 1d 1m9:9H 1xKC 0t 0xTD 1d 1m5:5C,2C,2H,JK 1xTC 0d 0mA:AH 0x9S 1d 1x4D 0t 0mT:TC,TD,TH,TH 0x8D 1d 1mJ:JC 1xTS 0t 0x8D 1d 1m5:5H/6:6S,6S,2S/8:2C/J:2D 1x7H ',NULL,'finished',3,2045,3695,1,2045,1773230400000000,1773230400000000);
INSERT INTO "games" VALUES('Fr8TUkYWHGijAfx4nhKORc','NCBcNDKmN0C3p9GpTsfFwz','partnership','hard',5000,'6o94T06G645ya2BYlP970XaS-ZZ9rEYX_uZ_fXvmymc','hard-1',NULL,NULL,NULL,NULL,27,'0t9:9C,9H/A:AD,AH,AS 0x3S 1d 1x5C 2d 2x5C 3d 3x3S 0d 0m9:2H 0x5S 1d 1x5D 2t5:5H,5S 2m5:5S 2x3S 3d 3x2H 0d 0x6C 1d 1x6D 2d 2x3S 3d 3x9S 0d ','{"format":1,"version":27,"scoresheet":[],"turn":0,"phase":"play","hands":["6H 8C TH QD KH","5D 5H 6H 6S 7D 8H 9D JS QS KC AS","4C 5C 5C 8C 8D TH JD QC QD KS AC JK","4C 4H 6D TC TC TD JH KC KD AD JK"],"sides":[[0,50,[["5","5D 5H 5S 5S",0],["9","9C 9H 9H 2H",1],["A","AD AH AS",0]],""],[0,50,[],"3D 3H 3D"]],"pile":"3S 2H 6C 6D 3S 9S","stock":"JK 8H AH JC JS 2C 8S KH QC KS 6C TS 2D 7S 7S 4H QS JC QH 2C 8D 2S 4D 3C 2D TD JK JH AC 4D 4S 7D 3C 8S 7C 9D 4S TS 6S 2S KD 9C JD 7H 9S 7C 3H QH 7H","known":["","","5C 5C",""],"discards":["3S 5S 6C","5C 5D 6D","5C 3S 3S","3S 2H 9S"],"taken":[1,0,6,0],"exposed":[true,false,true,false],"new_melds":""}','active',1,0,0,NULL,NULL,1773316800000000,NULL);
INSERT INTO "games" VALUES('imnLM7OVvtedqhaVOTS6TV','NCBcNDKmN0C3p9GpTsfFwz','two_player','medium',3000,'iRvEpm7LUF-TwgkwvYaG_-ENldhK7IorHeak1uWFEEM','medium-1','2026-03-12','2026-03-12','playing',NULL,11,'0d 0mA:AH,AS,JK 0mT:TD,TH,2C 0mQ:QC,QH,2C 0mT:2H 0mT:JK 0x5H 1d 1m8:8C,8C,8D,8D/9:9H,9S,9S 1x5C 0d ','{"format":1,"version":11,"scoresheet":[],"turn":0,"phase":"play","hands":["6S 7S 8S 9C TD QS KD","4S 6C 6H TH JS QH KC KS JK"],"sides":[[0,50,[["T","TD TH 2C 2H JK",3],["Q","QC QH 2C",1],["A","AH AS JK",1]],""],[0,50,[["8","8C 8C 8D 8D",0],["9","9H 9S 9S",0]],""]],"pile":"3S 5H 5C","stock":"JD 5S AD 4H 5C TS 9D 6S JK 2H 6D JD 7H 2D TS 4S AS KH KC 4D 3D 6C 6D AC 6H 7C KS 9H JS JH JC 5D 5S AD 5H 7D 4C 3S 7C QD 2S 2D 3D 8H AC 5D 7D 4D 4C TC 3C 3H QD 3H QS 8H 3C TC 8S AH JH 4H 9D 9C QC JC 7S 2S KD KH 7H","known":["",""],"discards":["5H","5C"],"taken":[0,0],"exposed":[true,true],"new_melds":""}','active',1,0,0,NULL,NULL,1773316800000000,NULL);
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
INSERT INTO "players" VALUES('NCBcNDKmN0C3p9GpTsfFwz','Ana',0,1773230400000000);
INSERT INTO "players" VALUES('VKFXxkSNwGgjhTSeBdxS4H','Zoë 🂡',0,1773230400000000);
CREATE TABLE reports (
	player_id TEXT NOT NULL, 
	reporter_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, reporter_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(reporter_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "reports" VALUES('NCBcNDKmN0C3p9GpTsfFwz','VKFXxkSNwGgjhTSeBdxS4H','Ana',1773230400000000);
CREATE TABLE score_counts (
	board TEXT NOT NULL, 
	tier INTEGER NOT NULL, 
	band INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	PRIMARY KEY (board, tier, band)
)
 WITHOUT ROWID

;
INSERT INTO "score_counts" VALUES('2026-03',0,306,1);
INSERT INTO "score_counts" VALUES('2026-03',0,409,1);
INSERT INTO "score_counts" VALUES('2026-03',1,4,1);
INSERT INTO "score_counts" VALUES('2026-03',1,6,1);
INSERT INTO "score_counts" VALUES('2026-03',2,0,2);
INSERT INTO "score_counts" VALUES('2026-03-11',0,306,1);
INSERT INTO "score_counts" VALUES('2026-03-11',0,409,1);
INSERT INTO "score_counts" VALUES('2026-03-11',1,4,1);
INSERT INTO "score_counts" VALUES('2026-03-11',1,6,1);
INSERT INTO "score_counts" VALUES('2026-03-11',2,0,2);
INSERT INTO "score_counts" VALUES('2026-W11',0,306,1);
INSERT INTO "score_counts" VALUES('2026-W11',0,409,1);
INSERT INTO "score_counts" VALUES('2026-W11',1,4,1);
INSERT INTO "score_counts" VALUES('2026-W11',1,6,1);
INSERT INTO "score_counts" VALUES('2026-W11',2,0,2);
INSERT INTO "score_counts" VALUES('all-time',0,306,1);
INSERT INTO "score_counts" VALUES('all-time',0,409,1);
INSERT INTO "score_counts" VALUES('all-time',1,4,1);
INSERT INTO "score_counts" VALUES('all-time',1,6,1);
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
INSERT INTO "tokens" VALUES('c4b887ea7b804dc27d79b0123f75cca312f93f7ca06f305156a4320be70dd06b','VKFXxkSNwGgjhTSeBdxS4H',1773230400000000);
INSERT INTO "tokens" VALUES('f33368a7a98cf11b4e875ed0afd06f2d83ac3ee7c74d92acda773edb5f0431c9','NCBcNDKmN0C3p9GpTsfFwz',1773230400000000);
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
