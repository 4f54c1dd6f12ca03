BEGIN TRANSACTION;
CREATE TABLE address_counts (
	date DATE NOT NULL, 
	hash TEXT NOT NULL, 
	attempts INTEGER NOT NULL, 
	PRIMARY KEY (date, hash)
)
 WITHOUT ROWID

;
INSERT INTO "address_counts" VALUES('2026-03-12','aac32c873cf586809885eab4a197b07b',1);
CREATE TABLE address_keys (
	date DATE NOT NULL, 
	secret TEXT NOT NULL, 
	PRIMARY KEY (date)
);
INSERT INTO "address_keys" VALUES('2026-03-12','tjgsvGs7OwJoppiOpyUVg4lYrSStvazuubNuG3b4Jm0');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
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
INSERT INTO "boards" VALUES('2026-03',2,0,407548361240732305,1775008800000000,0);
INSERT INTO "boards" VALUES('2026-03-11',2,0,7247811471513356502,1773280800000000,1);
INSERT INTO "boards" VALUES('2026-03-12',0,0,6053146945757329288,1773367200000000,0);
INSERT INTO "boards" VALUES('2026-W11',2,0,5315452451457872636,1773626400000000,0);
INSERT INTO "boards" VALUES('all-time',2,0,278317212983895697,NULL,0);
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
INSERT INTO "challenge_members" VALUES('MNT9Qv3CpqB5CPUGbFRM4K',0,'ExWvhLuLbk1Ng1pHS8sPzq','lbul3G1qao0ntbrLANEXKW',1,'[[600, 1615], [300, 695], [1060, 1215]]',1773316800000000,NULL);
INSERT INTO "challenge_members" VALUES('MNT9Qv3CpqB5CPUGbFRM4K',1,'xMsJPTMyuwJK00IETpuShp','E76g89nATCTRsVhsHCCooi',1,NULL,1773316800000000,NULL);
CREATE TABLE challenges (
	id TEXT NOT NULL, 
	invite_code TEXT NOT NULL, 
	ruleset TEXT NOT NULL, 
	level TEXT NOT NULL, 
	target INTEGER NOT NULL, 
	seed TEXT NOT NULL, 
	computer TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	closes_at BIGINT NOT NULL, 
	closed BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "challenges" VALUES('MNT9Qv3CpqB5CPUGbFRM4K','7XF3TTYRFNP8AFT','partnership','medium',3000,'HVU6J5LgonxETFyb1FcYoxlbeGr38cc-S7eh4KKQBuU','medium-2',1773316800000000,1773576000000000,0);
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
INSERT INTO "dailies" VALUES('2026-03-11','tBJxEn02CQRAkz01d3BE8HKWX6PPnd9JjnNmSNpQjHU','two_player','medium',3000,'medium-2','hidden',1773187200000000,1773273600000000,1773280800000000,1,6210);
INSERT INTO "dailies" VALUES('2026-03-12','ZBNSth4l_6h65Thsg1nf1qSMrUqAewxgV9aPWBAkSdY','two_player','medium',3000,'medium-2','hidden',1773273600000000,1773360000000000,1773367200000000,0,NULL);
CREATE TABLE day_counts (
	date DATE NOT NULL, 
	what TEXT NOT NULL, 
	slot INTEGER NOT NULL, 
	count INTEGER NOT NULL, 
	PRIMARY KEY (date, what, slot)
)
 WITHOUT ROWID

;
INSERT INTO "day_counts" VALUES('2026-03-11','attempts',5,1);
INSERT INTO "day_counts" VALUES('2026-03-11','attempts',6,1);
INSERT INTO "day_counts" VALUES('2026-03-11','ended',6,1);
INSERT INTO "day_counts" VALUES('2026-03-11','ended',7,1);
INSERT INTO "day_counts" VALUES('2026-03-11','flagged',0,1);
INSERT INTO "day_counts" VALUES('2026-03-11','flagged',6,1);
INSERT INTO "day_counts" VALUES('2026-03-11','new_players',3,1);
INSERT INTO "day_counts" VALUES('2026-03-11','new_players',4,1);
INSERT INTO "day_counts" VALUES('2026-03-11','returned_in_week',6,1);
INSERT INTO "day_counts" VALUES('2026-03-11','returned_next_day',0,1);
INSERT INTO "day_counts" VALUES('2026-03-11','undecided',2,1);
INSERT INTO "day_counts" VALUES('2026-03-11','undecided',5,1);
INSERT INTO "day_counts" VALUES('2026-03-12','attempts',4,1);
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
INSERT INTO "entries" VALUES('2026-03',-2730,1773230400000000,'xMsJPTMyuwJK00IETpuShp','Ana',1,0,NULL);
INSERT INTO "entries" VALUES('2026-03',-1115,1773230400000000,'ExWvhLuLbk1Ng1pHS8sPzq','Zoë 🂡',1,0,NULL);
INSERT INTO "entries" VALUES('2026-03-11',-2730,1773230400000000,'xMsJPTMyuwJK00IETpuShp','Ana',1,0,'sHQWh8Blk2FvLCkDM0yrMJ');
INSERT INTO "entries" VALUES('2026-03-11',-1115,1773230400000000,'ExWvhLuLbk1Ng1pHS8sPzq','Zoë 🂡',1,0,'8d3ulbLLrZEeuYyRgqLJDT');
INSERT INTO "entries" VALUES('2026-W11',-2730,1773230400000000,'xMsJPTMyuwJK00IETpuShp','Ana',1,0,NULL);
INSERT INTO "entries" VALUES('2026-W11',-1115,1773230400000000,'ExWvhLuLbk1Ng1pHS8sPzq','Zoë 🂡',1,0,NULL);
INSERT INTO "entries" VALUES('all-time',-2730,1773230400000000,'xMsJPTMyuwJK00IETpuShp','Ana',1,0,NULL);
INSERT INTO "entries" VALUES('all-time',-1115,1773230400000000,'ExWvhLuLbk1Ng1pHS8sPzq','Zoë 🂡',1,0,NULL);
CREATE TABLE feed (
	serial INTEGER NOT NULL, 
	id BIGINT, 
	type TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	fields TEXT NOT NULL, 
	PRIMARY KEY (serial)
);
INSERT INTO "feed" VALUES(1,NULL,'result_ranked',1773230400000000,'{"game_id": "sHQWh8Blk2FvLCkDM0yrMJ", "player_id": "xMsJPTMyuwJK00IETpuShp", "date": "2026-03-11", "score": 2730}');
INSERT INTO "feed" VALUES(2,NULL,'result_ranked',1773230400000000,'{"game_id": "8d3ulbLLrZEeuYyRgqLJDT", "player_id": "ExWvhLuLbk1Ng1pHS8sPzq", "date": "2026-03-11", "score": 1115}');
INSERT INTO "feed" VALUES(3,NULL,'day_closed',1773316800000000,'{"date": "2026-03-11", "held": 0}');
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
	finished_at BIGINT, turn_times TEXT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(daily_date) REFERENCES dailies (date)
);
INSERT INTO "games" VALUES('sHQWh8Blk2FvLCkDM0yrMJ','xMsJPTMyuwJK00IETpuShp','two_player','medium',3000,'tBJxEn02CQRAkz01d3BE8HKWX6PPnd9JjnNmSNpQjHU','medium-2','2026-03-11','2026-03-11','ranked',NULL,195,'0d 0m7:7C,7H,7S/T:TH,TS,JK 0m4:4C,4D,2C 0m7:2C 0mT:2S 0xJC 1d 1x3C 0d 0m7:7H 0m4:4D 0xAH 1tA:AC,AH 1x3C 0d 0xQS 1d 1m6:6C,6H,6S 1mJ:JC,JD,JD 1x8H 0d 0m7:2D 0x3S 1d 1mJ:JS 1mQ:QC,QD,QS 1xKC 0d 0m7:2H 0xAD 1t 1mQ:QS 1x3C 0d 0x9H 1d 1m5:5C,5D,5S 1mA:AC 1x3S 0d 0m7:7C 0xAS 1t 1m9:9H,9H,9S 1x3C 0d 0xKD 1d 1x3S 0d 0x9S 1d 1mK:KC,KH,KH 1x8H 0t8:8C,8S 0xJH 1d 1m5:5C 1mK:KS 1x4S 0t 0xKD 1d 1mJ:JH 1mQ:QH 1xTC 0t 0xKC 1d 1m6:6D 1x8C 0t 0x3C 1d 1mA:AS 1x4C 0t 0x3S 1d 1mK:KD 1xTD 0t 0x3C 1d 1m6:6C 1x7D 0t 0xJH 1d 1mJ:JK,JK 1x4H 0t 0xJH 1d 1mK:2H,JK 1x4H 0t 0x9C 1d 1m5:2D/9:9D/K:KS 1xTH 1d 1x3S 0d 0mQ:QD,QD,QS/A:AD,AH,AS 0mK:KC,KH,JK 0xJC 1d 1x6H 0d 0m7:7C,7C,7S 0x4C 1d 1x8C 0t8:8H,8S 0mQ:QC 0x3S 1d 1x7H 0t 0x9D 1d 1x4C 0d 0mA:2D 0mK:KS 0xTD 1d 1xTC 0d 0xJC 1d 1xJC 0d 0m8:JK 0m8:8C 0x3S 1d 1x3C 0d 0m8:8H 0m5:5C,5H,5H 0x6D 1t6:6C,6S,6S/8:8D,8S,2D/J:JD,JD,JS 1m4:4C,4D,4D 1m9:9D,9D,9S 1mT:TC,TD,TD,TS 1mJ:JC,JC 1x3C 0d 0m7:7H 0m8:8D 0x4C 1d 1m6:6D 1mQ:QC,QH,QH 1x3S 0d 0mA:AD 0x5D 1d 1mT:TC 1x7S 0t 0m5:5D 0x3S 1d 1m9:9S 1mK:KD,KH,KS 1xAH 0t 0x3C 1d 1m6:6H,2S 1x5C 0t 0x4C 1d 1mQ:QS 1x5S 0t 0x3S 1d 1mT:TH 1x5D 0t 0x4C 1d 1mT:2C 1m9:9H 1x7D 0t 0x6H 1t 1xAC ',NULL,'finished',2,2730,3335,1,2730,1773230400000000,1773230400000000,'5:0 11:0 15:0 22:0 29:0 34:0 41:0 46:0 50:0 55:0 61:0 67:0 72:0 77:0 82:0 87:0 92:0 97:0 106:0 111:0 116:0 120:0 126:0 130:0 136:0 142:0 152:0 159:0 165:0 171:0 176:0 181:0 186:0 192:0 ');
INSERT INTO "games" VALUES('8d3ulbLLrZEeuYyRgqLJDT','ExWvhLuLbk1Ng1pHS8sPzq','two_player','medium',3000,'tBJxEn02CQRAkz01d3BE8HKWX6PPnd9JjnNmSNpQjHU','medium-2','2026-03-11','2026-03-11','ranked',NULL,181,'0d 0m7:7C,7H,7S/T:TH,TS,JK 0m7:2C 0m4:4C,4D,2C 0mT:2S 0xJC 1d 1x3C 0d 0m7:7H 0m4:4D 0x3C 1d 1xQC 0d 0x3S 1d 1xAC 0d 0mJ:JD,JH,JS 0x6H 1d 1x6C 0d 0xKC 1d 1mA:AC,AD,AH,AS 1mA:2D,2H,JK 1m5:5C,5D,5S 1xKC 0d 0m7:7C 0xQS 1tQ:QD,QS 1m6:6C,6H,6S 1mQ:QC 1mA:AC 1x3C 0d 0x6H 1d 1mK:KC,KC,KH 1x3C 0d 0m9:9C,9H,9S 0xAH 1d 1mK:KH 1x3S 0d 0xKD 1t 1m6:6H 1mA:AH 1x3C 0d 0mJ:JH 0xQH 1d 1m6:6D 1m8:8C,8H,8S 1x3C 0d 0m4:4C 0xQD 1d 1mK:KD 1x3S 0d 0m7:7D 0xKS 1t 1m6:2D,JK 1mQ:QD,QH 1x3C 0d 0mT:TH 0mT:2H 0x5C 1d 1m4:4H,4H,4S 1x3C 0d 0m9:9D 0x6C 1d 1m5:5S 1mT:TC,TC,TD 1x3S 0d 0xAS 1d 1mQ:JK 1m6:6D 1x7S 0t 0x6C 1d 1m5:5D 1mJ:JC,JD,JS 1x9H 0t 0x8C 1t 1x9S 1d 1x3S 0d 0mQ:QD,QD,QS/A:AD,AH,AS 0m7:7C,7C,JK 0xKH 1d 1x6H 0d 0m7:7S 0xJC 1d 1x8C 0t8:8H,8S 0mQ:QC 0xKH 1d 1x9D 0d 0x4C 1d 1xKH 0d 0xJD 1d 1x5C 0d 0mA:2D 0x5H 1d 1x5C 0d 0x9D 1d 1m6:6D,6S,6S/8:8C,8D,8H,8S/T:TC,TS,2D 1x5H 0d 0m7:7H 0m8:8D 0x3C 1d 1m6:6D 1mQ:QC,QH,QH 1x5S 0d 0mA:AD 0x5D 1d 1xKS 0d 0xKC 1tK:KS,2C 1mK:KH,KH,KS,JK 1m4:4C,4C,4D 1m5:5C,5C,5D,5H,5H,5S 1mT:TC 1mJ:JC,JD,JS 1x3C 0d 0m6:6C,6H,6H 0m6:2S 0xJC 1d 1m7:7D,7H,7S 1mQ:QS 1xAH 0t 0xJD 1d 1m5:5D 1mT:TH 1x9D 0t9:9S,9S 0xKD 1t 1x9D ',NULL,'finished',2,1115,3815,1,1115,1773230400000000,1773230400000000,'5:0 11:0 15:0 20:0 24:0 32:0 39:0 45:0 50:0 57:0 64:0 70:0 78:0 84:0 90:0 96:0 102:0 110:0 115:0 120:0 124:0 128:0 133:0 137:0 144:0 151:0 155:0 166:0 172:0 178:0 ');
INSERT INTO "games" VALUES('Dqx6rrvOYF6y27YOVinHiq','xMsJPTMyuwJK00IETpuShp','partnership','hard',5000,'gQnc2tibahy_X0k9TYUSEelZm0Q-jN-JdxJZRsHO1iA','hard-2',NULL,NULL,NULL,NULL,29,'0t7:7H,7S,7S/A:AC,AS,JK 0x6C 1d 1x3C 2d 2xQC 3d 3x6C 0d 0m7:7D 0x8S 1d 1x6S 2d 2x6D 3t6:6D,6H/J:JC,JH,JS,2C 3x3C 0d 0m7:2H 0x9C 1d 1mJ:JD,JS,2S 1x4D 2t4:4C,4H 2m7:2H 2x3C 3d 3m6:6C,6C,6S,2S 3x5C ','{"format":1,"version":29,"scoresheet":[],"turn":0,"phase":"draw","hands":["9D TS","4S 8D 9D 9S TD QS KC AH","3C 3S 8S 9C 9H 9H TH QD QH","5D 8S QC KD KS AD"],"sides":[[0,50,[["4","4C 4D 4H",0],["7","7C 7D 7H 7S 7S 2H 2H",2],["A","AC AS JK",1]],"3D"],[0,50,[["6","6C 6C 6D 6D 6H 6S 2S",1],["J","JC JD JH JS JS 2C 2S",2]],""]],"pile":"3C 5C","stock":"7D 8D TS 9S 5C QD TH KH KD AS QS JH 5H 8C 4D QH 5D 4C 8H KC 3H TC 7H 6S JK 2C 5S 7C 2D KH AC 8C JC AH 5S 5H 6H 4H 4S 3H JK JD TC TD 8H 3S KS JK 9C QC AD 3D 2D","known":["","","9C","8S QC"],"discards":["6C 8S 9C","3C 6S 4D","QC 6D 3C","6C 3C 5C"],"taken":[1,0,3,7],"exposed":[true,true,true,true],"new_melds":""}','active',1,0,0,NULL,NULL,1773316800000000,NULL,NULL);
INSERT INTO "games" VALUES('nbv83NCVKCELOlhajsYqyq','xMsJPTMyuwJK00IETpuShp','two_player','medium',3000,'ZBNSth4l_6h65Thsg1nf1qSMrUqAewxgV9aPWBAkSdY','medium-2','2026-03-12','2026-03-12','playing',NULL,12,'0d 0mT:TC,TC,TH/K:KC,KH,KH,KS 0m4:4H,4S,2H 0m4:JK 0x5H 1d 1x5C 0d 0x6H 1d 1x5C 0d ','{"format":1,"version":12,"scoresheet":[],"turn":0,"phase":"play","hands":["4H 6S 6S 7C 8D 9H QH QH","4C 4D 5H 5S 5S 8S 9C 9D 9S JD KC AC AD AS AS 2H JK"],"sides":[[0,50,[["4","4H 4S 2H JK",2],["T","TC TC TH",0],["K","KC KH KH KS",0]],"3H"],[0,50,[],""]],"pile":"3C 5H 5C 6H 5C","stock":"2C 2C 4S 2S 3D 9S JH JC 4C QC QS 3S 7H 3H 6D 2D 8H 7S 8D 7D 4D 9C KS QD 7D JD TH TD 3D KD AH JC QS 3C 8H 5D JK 6C 7C 8C TS QD 5D 3S JK 2S KD AD AH 6H 6D JS 9H 6C 8S TS 8C 7S JS 9D JH 2D QC 7H AC TD","known":["",""],"discards":["5H 6H","5C 5C"],"taken":[0,0],"exposed":[true,false],"new_melds":""}','active',1,0,0,NULL,NULL,1773316800000000,NULL,'4:0 8:0 ');
INSERT INTO "games" VALUES('lbul3G1qao0ntbrLANEXKW','ExWvhLuLbk1Ng1pHS8sPzq','partnership','medium',3000,'HVU6J5LgonxETFyb1FcYoxlbeGr38cc-S7eh4KKQBuU','medium-2',NULL,NULL,'ranked',NULL,292,'0d 0mK:KC,KC,KD/A:AH,AS,JK 0m6:6S,6S,2D 0x5H 1d 1x6C 2d 2mQ:QC,QH,QS 2mK:KH 2mA:AD 2x5D 3d 3x6C 0d 0mQ:QS 0x9C 1d 1xKS 2d 2x4S 3d 3x7S 0d 0xAS 1d 1x7S 2d 2x5C 3t5:5C,5H,5S/T:TD,TH,TS 3m5:5D,5H 3mQ:QC,QD,QH 3x6C 0d 0xQD 1d 1m8:8D,8S,8S 1mT:TC,TS 1x3S 2d 2m6:6D 2x8C 3d 3mT:2C,2S 3x4D 0d 0xTH 1d 1x4H 2d 2mK:KH 2xJH 3d 3x4S 0d 0x6H 1d 1m5:5D 1xJD 2d 2x9S 3d 3m7:7C,7S,7S 3x9C 0d 0xJD 1tJ:JS,JK 1m4:4D,4H,4S 1m8:8C 1m9:9C,9H,9S 1mT:TH 1mJ:JD,JH 1mQ:QD 1x3S 2d 2xTD 3d 3m4:4S 3mJ:JH 3x6C 0t 0m6:2H 0x3S 1d 1m6:6C,6H,6H 1xAC 2t 2m6:JK 2x3S 3d 3mK:KD,KS,2C 3xAS 1d 1x5H 2d 2x5H 3d 3x5D 0d 0m8:8H,8H,JK 0x4C 1d 1mJ:JH,JS,JK/Q:QC,QD,QD 1x3S 2d 2m7:7C,7D,7H,7S 2m8:8D 2x4C 3t4:4H,2H 3m4:4C 3m5:5D,5H,5H,5S 3mJ:JC,JH 3x3C 0d 0m7:7D 0x5C 1t 1m5:2D,2H 1x3C 2d 2x6S 3d 3x3S 0d 0x6C 1d 1x9D 2t9:9D,9H 2x3C 3d 3mQ:QC 3x9S 0t 0m9:9H 0x3C 1d 1xAS 2d 2x5D 3d 3x6S 0d 0mK:KC,KD,KS 0x6H 1d 1x6D 2t6:6C,6S 2m6:6H,6S 2mK:KS 2x3C 3d 3xTD 0d 0m6:2C 0xTS 1d 1xKD 2t 2mT:TD,TD,TS 2x3C 3d 3xTS 0t 0x3C 1d 1m8:8C,8D,8S 1xAD 2d 2x3S 3d 3x7H 0d 0m5:5C,5C,5D/8:8C,8H,8H/A:AC,AS,JK 0x7D 1d 1m5:5D,5H,5S/A:AD,AH,AH,2D 1x3S 2d 2mA:AD 2x7D 3d 3m4:4C,4D,4H,4S 3mA:AC 3xKC 0d 0x9D 1d 1x7C 2d 2x6C 3d 3x6D 0d 0xJH 1d 1x6H 2t6:6H,2H 2m6:6C,6D 2m7:7C,7D,7D,7H 2mK:KC,KH,KS 2mA:AS 2x3S 3d 3xQD 0d 0mK:KC 0xKD 1d 1x8D 2t 2mQ:QC,QD,QS 2mK:KD 2x3S 3d 3xQH 0t 0x3S 1d 1x7S 2d 2mJ:JC,JH,JS 2x3S 3d 3xJD 0t 0m7:7S 0m5:JK 0x3S 1d 1m4:4S 1xQC 2d 2x4C 3d 3m9:9C,9D,9H 3x6S 0t 0mQ:QC 0x3S 1d 1m4:4D 1m9:9C 1xKS 2d 2m6:2C 2xTC 3d 3x8D 0t 0mK:KS 0x3S 1d 1x6C 2d 2m7:7H 2xTC 3d 3xJH 0t 0m6:6C 0x3S 1d 1x8C 2d 2xTD 3d 3xQH 0t 0m8:8C 0mT:TC,TC,TD 0x3S 1d 1x9H 2d 2x9D 3t 3m9:9H 3x3S 0d 0mT:TH 0x3S 1d 1xTH 2t 2x3S 3d 3m9:9S 3xTD 0t 0x3S 1d 1m4:2C 1x7S ',NULL,'finished',3,1960,3525,1,1960,1773316800000000,1773316800000000,NULL);
INSERT INTO "games" VALUES('E76g89nATCTRsVhsHCCooi','xMsJPTMyuwJK00IETpuShp','partnership','medium',3000,'HVU6J5LgonxETFyb1FcYoxlbeGr38cc-S7eh4KKQBuU','medium-2',NULL,NULL,'playing',NULL,23,'0d 0mK:KC,KC,KD/A:AH,AS,JK 0m6:6S,6S,2D 0x5H 1d 1x6C 2d 2mQ:QC,QH,QS 2mK:KH 2mA:AD 2x5D 3d 3x6C 0d 0mQ:QS 0x9C 1d 1xKS 2d 2x4S 3d 3x7S 0d ','{"format":1,"version":23,"scoresheet":[],"turn":0,"phase":"play","hands":["AS 2H","3S 7S 8S 8S 9H TC TS JD JS AC JK","7D 8C 9S TD JH JK","5C 5H 5S TD TH TS QC QD QH 2C 2S"],"sides":[[0,50,[["6","6S 6S 2D",1],["Q","QC QH QS QS",0],["K","KC KC KD KH",0],["A","AD AH AS JK",1]],""],[0,50,[],"3H"]],"pile":"3D 4D 5H 6C 5D 6C 9C KS 4S 7S","stock":"8D 5C QD AD 6D 3D KD TH 4H KH JH 6H 5D 7D 7C JD JC 4S 6H 2C 3C 9H 3H 4D 4C 9C JC 8H 6D 9S AH 4H JS 7H 9D 7C AC 8H KS 2H 4C TC 2D 7H 5S 8C 3S 2S 9D JK 8D 3C","known":["","","",""],"discards":["5H 9C","6C KS","5D 4S","6C 7S"],"taken":[0,0,0,0],"exposed":[true,false,true,false],"new_melds":""}','active',1,0,0,NULL,NULL,1773316800000000,NULL,NULL);
CREATE TABLE identities (
	issuer TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (issuer, subject), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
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
INSERT INTO "league_members" VALUES('BZ0EZoT9enZs44BjRKzNUc',1,'ExWvhLuLbk1Ng1pHS8sPzq',1773316800000000,NULL);
INSERT INTO "league_members" VALUES('BZ0EZoT9enZs44BjRKzNUc',2,'xMsJPTMyuwJK00IETpuShp',1773316800000000,NULL);
CREATE TABLE leagues (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	invite_code TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "leagues" VALUES('BZ0EZoT9enZs44BjRKzNUc','The Tuesday Club','WJWN2N43AHCC2E4',1773316800000000);
CREATE TABLE lines_of_play (
	date DATE NOT NULL, 
	line TEXT NOT NULL, 
	game_id TEXT, timing TEXT, 
	PRIMARY KEY (date, line), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE SET NULL
)
 WITHOUT ROWID

;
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
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	banned BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "players" VALUES('ExWvhLuLbk1Ng1pHS8sPzq','Zoë 🂡',0,1773230400000000);
INSERT INTO "players" VALUES('xMsJPTMyuwJK00IETpuShp','Ana',0,1773230400000000);
CREATE TABLE recovery_codes (
	player_id TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "recovery_codes" VALUES('xMsJPTMyuwJK00IETpuShp','4f7197fdbe2e54ae3e2606f122360a1d95ce199263a9ac0ea69506007db6db7b',1773316800000000);
CREATE TABLE reports (
	player_id TEXT NOT NULL, 
	reporter_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, reporter_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(reporter_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "reports" VALUES('xMsJPTMyuwJK00IETpuShp','ExWvhLuLbk1Ng1pHS8sPzq','Ana',1773230400000000);
CREATE TABLE score_counts (
	board TEXT NOT NULL, 
	tier INTEGER NOT NULL, 
	band INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	PRIMARY KEY (board, tier, band)
)
 WITHOUT ROWID

;
INSERT INTO "score_counts" VALUES('2026-03',0,223,1);
INSERT INTO "score_counts" VALUES('2026-03',0,546,1);
INSERT INTO "score_counts" VALUES('2026-03',1,3,1);
INSERT INTO "score_counts" VALUES('2026-03',1,8,1);
INSERT INTO "score_counts" VALUES('2026-03',2,0,2);
INSERT INTO "score_counts" VALUES('2026-03-11',0,223,1);
INSERT INTO "score_counts" VALUES('2026-03-11',0,546,1);
INSERT INTO "score_counts" VALUES('2026-03-11',1,3,1);
INSERT INTO "score_counts" VALUES('2026-03-11',1,8,1);
INSERT INTO "score_counts" VALUES('2026-03-11',2,0,2);
INSERT INTO "score_counts" VALUES('2026-W11',0,223,1);
INSERT INTO "score_counts" VALUES('2026-W11',0,546,1);
INSERT INTO "score_counts" VALUES('2026-W11',1,3,1);
INSERT INTO "score_counts" VALUES('2026-W11',1,8,1);
INSERT INTO "score_counts" VALUES('2026-W11',2,0,2);
INSERT INTO "score_counts" VALUES('all-time',0,223,1);
INSERT INTO "score_counts" VALUES('all-time',0,546,1);
INSERT INTO "score_counts" VALUES('all-time',1,3,1);
INSERT INTO "score_counts" VALUES('all-time',1,8,1);
INSERT INTO "score_counts" VALUES('all-time',2,0,2);
CREATE TABLE screenings (
	game_id TEXT NOT NULL, 
	date DATE NOT NULL, 
	same_address INTEGER, 
	flags TEXT, 
	score INTEGER, 
	verdict TEXT, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "screenings" VALUES('8d3ulbLLrZEeuYyRgqLJDT','2026-03-11',1,'[{"code": "too_fast", "detail": "It played 30 turns in 0 s, which is faster than a person can.", "params": {"turns": 30, "seconds": 0}}]',1115,NULL);
INSERT INTO "screenings" VALUES('nbv83NCVKCELOlhajsYqyq','2026-03-12',0,NULL,NULL,NULL);
INSERT INTO "screenings" VALUES('sHQWh8Blk2FvLCkDM0yrMJ','2026-03-11',0,'[{"code": "too_fast", "detail": "It played 34 turns in 0 s, which is faster than a person can.", "params": {"turns": 34, "seconds": 0}}]',2730,NULL);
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
INSERT INTO "tokens" VALUES('2c04c77dac196699c1d07f8271acec6d0c3555dff9cd4db26cf71f373d6b710d','xMsJPTMyuwJK00IETpuShp',1773230400000000);
INSERT INTO "tokens" VALUES('5e22e96faaf50d788b5f40c164f66b032a8f5da0d214b82e8a3281561f6722ca','ExWvhLuLbk1Ng1pHS8sPzq',1773230400000000);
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
CREATE UNIQUE INDEX recovery_codes_by_hash ON recovery_codes (hash);
CREATE UNIQUE INDEX leagues_by_invite ON leagues (invite_code);
CREATE UNIQUE INDEX once_in_a_league ON league_members (player_id, league_id);
CREATE INDEX challenges_to_close ON challenges (closed, closes_at);
CREATE UNIQUE INDEX challenges_by_invite ON challenges (invite_code);
CREATE UNIQUE INDEX once_in_a_challenge ON challenge_members (player_id, challenge_id);
CREATE UNIQUE INDEX challenge_members_by_game ON challenge_members (game_id);
CREATE UNIQUE INDEX operator_keys_by_hash ON operator_keys (hash);
CREATE INDEX feed_by_time ON feed (at);
CREATE UNIQUE INDEX feed_by_id ON feed (id) WHERE id IS NOT NULL;
CREATE INDEX feed_to_number ON feed (serial) WHERE id IS NULL;
CREATE INDEX operator_actions ON feed (serial) WHERE type = 'operator_acted';
CREATE INDEX players_by_name ON players (lower(name), id);
CREATE INDEX results ON games (attempt_date, score) WHERE score IS NOT NULL AND attempt_date IS NOT NULL;
CREATE INDEX flagged ON screenings (date, score) WHERE flags IS NOT NULL;
CREATE INDEX undecided ON screenings (date, score) WHERE flags IS NOT NULL AND verdict IS NULL;
CREATE INDEX lines_by_game ON lines_of_play (game_id);
COMMIT;
