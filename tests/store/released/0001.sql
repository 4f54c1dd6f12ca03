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
INSERT INTO "boards" VALUES('2026-03',2,0,2066105713396592069,1775008800000000,0);
INSERT INTO "boards" VALUES('2026-03-11',2,0,8203698764120138438,1773280800000000,1);
INSERT INTO "boards" VALUES('2026-03-12',0,0,4685177224480170929,1773367200000000,0);
INSERT INTO "boards" VALUES('2026-W11',2,0,8983603907004797934,1773626400000000,0);
INSERT INTO "boards" VALUES('all-time',2,0,1676493934790686304,NULL,0);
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
INSERT INTO "dailies" VALUES('2026-03-11','XRaXCNojKU0b9YjfY3zOBl8EN1fnkO5NXkmcIf4XWYE','two_player','medium',3000,'medium-1','hidden',1773187200000000,1773273600000000,1773280800000000,1,2125);
INSERT INTO "dailies" VALUES('2026-03-12','BlBzgqXDxFvMGa9yxf8vGl7YmhMe4Oo6CXcdoNDqxnk','two_player','medium',3000,'medium-1','hidden',1773273600000000,1773360000000000,1773367200000000,0,NULL);
CREATE TABLE entries (
	player_id TEXT NOT NULL, 
	board TEXT NOT NULL, 
	minus_score INTEGER NOT NULL, 
	achieved_at BIGINT NOT NULL, 
	games INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	game_id TEXT, 
	PRIMARY KEY (player_id, board), 
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 WITHOUT ROWID

;
INSERT INTO "entries" VALUES('h9EHILmCoEFF6o2pEjMyIx','2026-03',-2095,1773230400000000,1,0,NULL);
INSERT INTO "entries" VALUES('h9EHILmCoEFF6o2pEjMyIx','2026-03-11',-2095,1773230400000000,1,0,'RWLE14oyxLOK9AjjObARG8');
INSERT INTO "entries" VALUES('h9EHILmCoEFF6o2pEjMyIx','2026-W11',-2095,1773230400000000,1,0,NULL);
INSERT INTO "entries" VALUES('h9EHILmCoEFF6o2pEjMyIx','all-time',-2095,1773230400000000,1,0,NULL);
INSERT INTO "entries" VALUES('n2JuWBTPeDTpIbtL3k2oDu','2026-03',-970,1773230400000000,1,0,NULL);
INSERT INTO "entries" VALUES('n2JuWBTPeDTpIbtL3k2oDu','2026-03-11',-970,1773230400000000,1,0,'6n5aZJ51HBG89YrjFRxDRt');
INSERT INTO "entries" VALUES('n2JuWBTPeDTpIbtL3k2oDu','2026-W11',-970,1773230400000000,1,0,NULL);
INSERT INTO "entries" VALUES('n2JuWBTPeDTpIbtL3k2oDu','all-time',-970,1773230400000000,1,0,NULL);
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
INSERT INTO "games" VALUES('RWLE14oyxLOK9AjjObARG8','h9EHILmCoEFF6o2pEjMyIx','two_player','medium',3000,'XRaXCNojKU0b9YjfY3zOBl8EN1fnkO5NXkmcIf4XWYE','medium-1','2026-03-11','2026-03-11','ranked',NULL,212,'0d 0m9:9C,9C,9H/J:JD,JH,JS 0m8:8H,8S,2H 0m9:JK 0mJ:JK 0xQC 1d 1x6D 0d 0m9:9S 0x7S 1d 1x7D 0d 0mJ:2H 0x4S 1d 1x6S 0d 0m8:8C 0x4D 1d 1m7:7C,7H,7H,7S/K:KD,KH,KS 1x4H 0d 0m8:8S 0m9:9D 0x6C 1d 1mK:KC 1x4C 0d 0mJ:JC 0m9:9D 0xQD 1tQ:QH,2D 1m4:4C,4D,4H,4S 1m6:6C,6D,6H,6S 1m7:7D,7S 1mQ:QC 1x8D 0t 0xKS 1d 1mT:TC,TD,TS 1x3S 0d 0mJ:2D 0xAH 1d 1x3C 0d 0mJ:JC 0xKC 1d 1mK:2C,2S,2S 1m6:6C,6D 1xJH 0t 0x3C 1d 1m5:5C,5D,5H 1mK:KD 1xAC 0tA:AD,AH 0x3C 1d 1m5:5S 1xAH 0t 0x3C 1d 1m6:6S/T:TH 1xAS 1d 1x7H 0d 0m4:4C,4D,4H,JK/T:TC,TH,TS 0m4:2S 0x9H 1d 1mQ:QC,QC,QS/K:KC,KC,KD 1xJS 0d 0x6H 1d 1x8S 0d 0x6H 1d 1x8C 0d 0mT:TC 0x3S 1d 1m5:5D,5H,5S 1x9H 0d 0mT:TD 0xKS 1t 1m9:9H,9H,9S 1mK:KH 1x3S 0d 0mQ:QD,QH,QH 0x7S 1d 1m8:8C,8S,8S 1x7H 0d 0x5C 1d 1m6:6D,6H,6H 1mJ:JD,JH,JS 1xTD 0t 0m7:7C,7H,7S 0xAH 1d 1x7S 0t 0xJS 1d 1m4:4C,4H,JK/9:9C,2C,2D,2H/K:2H,JK/A:AD,AH,JK 0d 0m4:4C,4H,4S/5:5C,5C,5H/T:TC,TS,JK 0m5:2C 0m4:2S 0xJS 1d 1x3C 0d 0m4:4D 0xJD 1d 1x6H 0d 0mT:TS 0xQD 1tQ:QH,QS,2D/K:KC,KD,2D 1m6:6H,6H,6S 1mJ:JD,JD,JS 1x3C 0d 0x7D 1d 1x8C 0d 0mJ:JC,JH,JS 0x8S 1d 1mA:AC,AC,AH 1x7D 0d 0mJ:2S 0mT:JK 0xAS 1d 1mK:KD 1x7S 0d 0xAD 1t 1m7:7D,7D,7S 1mA:AS 1x3C 0d 0x6C 1d 1m7:7S 1mJ:JH 1x8C 0d 0xQH 1d 1m9:9C,9H,9S 1x8S 0d 0xKS 1d 1mT:TD,TH,TH 1mA:AD 1x5H 0t 0mQ:QD,QH,QS 0m8:8C,8D,8S 0x6C 1d 1m7:7H 1mK:KC 1x4D 0t 0x7C 1d 1mT:TC 1x4S 0t 0x3S 1d 1mQ:QC,2H,JK 1x5D 0t 0x3C 1d 1m9:9D 1x8H 0t 0x3C 1d 1m7:7C,2H/9:9H 1x5S ',NULL,'finished',3,2095,4100,1,2095,1773230400000000,1773230400000000);
INSERT INTO "games" VALUES('6n5aZJ51HBG89YrjFRxDRt','n2JuWBTPeDTpIbtL3k2oDu','two_player','medium',3000,'XRaXCNojKU0b9YjfY3zOBl8EN1fnkO5NXkmcIf4XWYE','medium-1','2026-03-11','2026-03-11','ranked',NULL,129,'0d 0m9:9C,9C,9H/J:JD,JH,JS 0m9:2H 0m8:8H,8S,JK 0mJ:JK 0xQC 1d 1x6D 0d 0m9:9S 0x6C 1d 1x7D 0d 0m9:2H 0x4D 1d 1x6S 0d 0m8:8C 0xKS 1tK:KD,KH,KS,2S 1m6:6C,6D,6H,6S 1m7:7D,7H,7H 1x8D 0t 0xKC 1d 1m7:7C,7S 1xJH 0t 0x7S 1d 1x8S 0t 0xQD 1d 1m4:4C,4D,4H 1mK:KC 1x9D 0t 0x4S 1d 1mK:2S 1x9D 0t 0xAD 1d 1mT:TC,TD,TS 1x3S 0d 0m9:2D 0x7S 1d 1x3C 0d 0mJ:JC 0xAH 1d 1m6:6C,6D 1x5C 0d 0xQD 1tQ:QC,QH 1m7:7S 1mA:AC,AD,AH,AS 1x3C 0d 0xKC 1d 1m6:6S 1mT:TH 1x3S 0d 0x5D 1d 1m4:2C,2C/5:5C,5D,5H/7:2D 1xJC 1d 1x7H 0d 0m4:4C,4D,4H,JK/T:TC,TH,TS 0mT:2S 0x7S 1d 1xKC 0d 0xJC 1d 1xQC 0d 0x5C 1t5:5D,5H/9:9H,9S,2H/Q:QC,QS,2D 1mQ:QC 1mK:KC,KC,KD,KH 1x8S 0d 0x3S 1d 1mJ:JC,JS,JS 1xAH 0tA:AC,AD 0m8:8C,8D,8S 0xQH 1d 1m5:5S 1x7H 0d 0mT:TD 0x6H 1d 1m5:5S 1mQ:QD 1x7S 0d 0m8:8S 0x3C 1d 1x6C 0d 0x7C 1d 1x7S 0d 0m4:JK 0x6H 1d 1m4:4C,4H,4S/5:2C,2H/T:TC,TD,JK/Q:QS,JK 1xAH ',NULL,'finished',2,970,3075,1,970,1773230400000000,1773230400000000);
INSERT INTO "games" VALUES('qFxayZDKCvcOYHbG1hbnhx','h9EHILmCoEFF6o2pEjMyIx','partnership','hard',5000,'kgblFUh_W6210OI6mLwBLv6G7-NFl4jzGAIseG-eXg4','hard-1',NULL,NULL,NULL,NULL,26,'0d 0x4D 1d 1x7H 2d 2x4S 3d 3x3S 0d 0x4C 1t4:4C,4H/A:AD,AH,2H 1x3C 2d 2x3C 3d 3x9D 0d 0x4H 1t 1x3C 2d 2xQC 3d 3xKD 0d 0m7:7C,7D,7H/T:TC,TD,TS/J:JD,JS,JK ','{"format":1,"version":26,"scoresheet":[],"turn":0,"phase":"play","hands":["6H KC AS","3C 3S 4D 4S 7H 8S 9C 9D TC TS JD KC","5C 7D 8H 9S TH JC QC QD KH AD AS","5C 5H 8H TH QS KD KS 2C 2D JK JK"],"sides":[[0,50,[["7","7C 7D 7H",0],["T","TC TD TS",0],["J","JD JS JK",1]],""],[0,50,[["4","4C 4C 4H 4H",0],["A","AD AH 2H",1]],"3D"]],"pile":"3C QC KD","stock":"9S 9H 5D 7C 7S 6S 8C 8D 3H 2S 8S 2H 3D 6H AC QD 5S 2C AH 2S QS 6C JC 4D 4S JH 5H 6D 7S 6S 3H 8D QH AC 9D 3S JS JH 9H TD 8C KS 5D KH 9C 5S 6D QH JK 2D 6C","known":["","3C 3S 4D 4S 7H 9C 9D","",""],"discards":["4D 4C 4H","7H 3C 3C","4S 3C QC","3S 9D KD"],"taken":[0,10,0,0],"exposed":[false,true,false,false],"new_melds":"7TJ"}','active',1,0,0,NULL,NULL,1773316800000000,NULL);
INSERT INTO "games" VALUES('nCitcTvLwNqHkIFtbOVurI','h9EHILmCoEFF6o2pEjMyIx','two_player','medium',3000,'BlBzgqXDxFvMGa9yxf8vGl7YmhMe4Oo6CXcdoNDqxnk','medium-1','2026-03-12','2026-03-12','playing',NULL,14,'0t6:6C,6S,6S/7:7C,7S/9:9C,9S,2C 0x5D 1d 1x3C 0d 0m9:9D,9H 0x8D 1d 1x3C 0d 0x4C 1d 1x4D 0d ','{"format":1,"version":14,"scoresheet":[],"turn":0,"phase":"play","hands":["3S 8C TD TS JH KC KS AC","4S 4S 6C 6H 7S 8D 8H 8S 9C 9S TC TH JC JC QC QD AH 2S"],"sides":[[0,50,[["6","6C 6S 6S",0],["7","7C 7C 7S",0],["9","9C 9D 9H 9S 2C",1]],"3D 3D"],[0,50,[],"3H"]],"pile":"5D 3C 8D 3C 4C 4D","stock":"QS JD AC QH 7H 9D 5S 5S AD JS QS QD 4H QC 2S TS 6D AS AS JK 2D 8H 7D 4D AH QH JS 8C 3S KD 2H 5H JK TH KC TD JK 9H 6D 8S 5C 7D JH KH 4H 3H JD KS 4C AD 2D 5D JK 6H KD 5H KH TC 5C 2H 2C 7H","known":["",""],"discards":["5D 8D 4C","3C 3C 4D"],"taken":[1,0],"exposed":[true,false],"new_melds":""}','active',1,0,0,NULL,NULL,1773316800000000,NULL);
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
INSERT INTO "players" VALUES('h9EHILmCoEFF6o2pEjMyIx','Ana',0,1773230400000000);
INSERT INTO "players" VALUES('n2JuWBTPeDTpIbtL3k2oDu','Zoë 🂡',0,1773230400000000);
CREATE TABLE reports (
	player_id TEXT NOT NULL, 
	reporter_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, reporter_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(reporter_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "reports" VALUES('h9EHILmCoEFF6o2pEjMyIx','n2JuWBTPeDTpIbtL3k2oDu','Ana',1773230400000000);
CREATE TABLE score_counts (
	board TEXT NOT NULL, 
	tier INTEGER NOT NULL, 
	band INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	PRIMARY KEY (board, tier, band)
)
 WITHOUT ROWID

;
INSERT INTO "score_counts" VALUES('2026-03',0,194,1);
INSERT INTO "score_counts" VALUES('2026-03',0,419,1);
INSERT INTO "score_counts" VALUES('2026-03',1,3,1);
INSERT INTO "score_counts" VALUES('2026-03',1,6,1);
INSERT INTO "score_counts" VALUES('2026-03',2,0,2);
INSERT INTO "score_counts" VALUES('2026-03-11',0,194,1);
INSERT INTO "score_counts" VALUES('2026-03-11',0,419,1);
INSERT INTO "score_counts" VALUES('2026-03-11',1,3,1);
INSERT INTO "score_counts" VALUES('2026-03-11',1,6,1);
INSERT INTO "score_counts" VALUES('2026-03-11',2,0,2);
INSERT INTO "score_counts" VALUES('2026-W11',0,194,1);
INSERT INTO "score_counts" VALUES('2026-W11',0,419,1);
INSERT INTO "score_counts" VALUES('2026-W11',1,3,1);
INSERT INTO "score_counts" VALUES('2026-W11',1,6,1);
INSERT INTO "score_counts" VALUES('2026-W11',2,0,2);
INSERT INTO "score_counts" VALUES('all-time',0,194,1);
INSERT INTO "score_counts" VALUES('all-time',0,419,1);
INSERT INTO "score_counts" VALUES('all-time',1,3,1);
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
INSERT INTO "tokens" VALUES('186b1c9528030e7e8c2f7c349ca3d68fbc48889acce4833dfb61531b26663995','h9EHILmCoEFF6o2pEjMyIx',1773230400000000);
INSERT INTO "tokens" VALUES('c50fd4431cc3e04b73f88f17ff89a227e8cd9a87ebc484894deb42c1382001ea','n2JuWBTPeDTpIbtL3k2oDu',1773230400000000);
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
CREATE INDEX entries_in_order ON entries (board, minus_score, achieved_at, player_id);
COMMIT;
