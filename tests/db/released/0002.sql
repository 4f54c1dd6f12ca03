BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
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
INSERT INTO "boards" VALUES('2026-03',2,0,1391995701838369254,1775008800000000,0);
INSERT INTO "boards" VALUES('2026-03-11',2,0,3653118940356156785,1773280800000000,1);
INSERT INTO "boards" VALUES('2026-03-12',0,0,1843294303553859456,1773367200000000,0);
INSERT INTO "boards" VALUES('2026-W11',2,0,65953449260230305,1773626400000000,0);
INSERT INTO "boards" VALUES('all-time',2,0,4983931811363466245,NULL,0);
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
INSERT INTO "challenge_members" VALUES('l69ZgImwoSUTuwmxTjlpfU',0,'JCJAKc41CeryXUUy3eIgrQ','dVeH1nG1QzzqkbUdHC73Px',1,'[[770, 820], [630, 1670], [1210, 3090]]',1773316800000000,NULL);
INSERT INTO "challenge_members" VALUES('l69ZgImwoSUTuwmxTjlpfU',1,'cO1eIEDA4zuSGTMs32Hrju','fZTKothq1CJ4eQSgPwmItE',1,NULL,1773316800000000,NULL);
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
INSERT INTO "challenges" VALUES('l69ZgImwoSUTuwmxTjlpfU','K992YH295KCQ5VY','partnership','medium',3000,'84WGXZ7YZmin8lipn5W8jVV4vbC8LK-DtaWh1RswtA8','medium-1',1773316800000000,1773576000000000,0);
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
INSERT INTO "dailies" VALUES('2026-03-11','IjvzP1RjLVvdkH0MMfrjMXZ5kgB0jM6pIO5vlcqOgq4','two_player','medium',3000,'medium-1','hidden',1773187200000000,1773273600000000,1773280800000000,1,1525);
INSERT INTO "dailies" VALUES('2026-03-12','UHEnnCj0kU3IGKcOaGNH2ScIPEjMvq2QNPHd1Tl6av4','two_player','medium',3000,'medium-1','hidden',1773273600000000,1773360000000000,1773367200000000,0,NULL);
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
INSERT INTO "entries" VALUES('2026-03',-1810,1773230400000000,'JCJAKc41CeryXUUy3eIgrQ','Zoë 🂡',1,0,NULL);
INSERT INTO "entries" VALUES('2026-03',-1325,1773230400000000,'cO1eIEDA4zuSGTMs32Hrju','Ana',1,0,NULL);
INSERT INTO "entries" VALUES('2026-03-11',-1810,1773230400000000,'JCJAKc41CeryXUUy3eIgrQ','Zoë 🂡',1,0,'a7Pblm0Vu0UELRas4WVRfj');
INSERT INTO "entries" VALUES('2026-03-11',-1325,1773230400000000,'cO1eIEDA4zuSGTMs32Hrju','Ana',1,0,'nNVlkSH5ZvnlTXacTPUDwz');
INSERT INTO "entries" VALUES('2026-W11',-1810,1773230400000000,'JCJAKc41CeryXUUy3eIgrQ','Zoë 🂡',1,0,NULL);
INSERT INTO "entries" VALUES('2026-W11',-1325,1773230400000000,'cO1eIEDA4zuSGTMs32Hrju','Ana',1,0,NULL);
INSERT INTO "entries" VALUES('all-time',-1810,1773230400000000,'JCJAKc41CeryXUUy3eIgrQ','Zoë 🂡',1,0,NULL);
INSERT INTO "entries" VALUES('all-time',-1325,1773230400000000,'cO1eIEDA4zuSGTMs32Hrju','Ana',1,0,NULL);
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
INSERT INTO "games" VALUES('nNVlkSH5ZvnlTXacTPUDwz','cO1eIEDA4zuSGTMs32Hrju','two_player','medium',3000,'IjvzP1RjLVvdkH0MMfrjMXZ5kgB0jM6pIO5vlcqOgq4','medium-1','2026-03-11','2026-03-11','ranked',NULL,210,'0d 0m8:8C,8S,2S/9:9H,9S,9S 0x4C 1d 1m8:8C,8H,8H/J:JC,JD,JH 1x6C 0d 0mK:KH,KS,KS 0xTS 1d 1xAH 0d 0xJD 1d 1mT:TC,TH,TH 1xQH 0d 0xQC 1d 1xQC 0d 0mK:KC 0x5D 1d 1xQH 0d 0x4D 1t4:4S,4S 1m4:4C 1mT:TS 1mJ:JD 1mQ:QC,QC,QH,QH 1x3C 0d 0m9:JK 0xAD 1d 1m5:5D,5D,5H 1mQ:QD 1x6C 0t6:6D,6H 0x7C 1d 1mQ:QD 1x7D 0d 0m6:6D 0m9:9C 0xJS 1d 1x7H 0d 0xTD 1d 1m4:4D 1x7H 0d 0mA:AD,AD,2H 0x7C 1d 1m4:2D,2H,2S/5:2C/Q:JK/K:KC,KD,KD/A:AH,AS,JK 1x6S 1d 1x3S 0d 0mK:KC,KD,KS/A:AC,AS,JK 0mA:JK 0xQH 1d 1x5C 0d 0x3S 1d 1m9:9C,9D,9H/K:KC,KH,KH 1x6D 0t6:6H,6S 0mA:AD 0xTS 1d 1x7C 0t7:7D,7D 0xQH 1d 1x7C 0t 0x8D 1d 1mT:TD,TD,TS 1mJ:JC,JH,JS 1x8H 0d 0x3S 1d 1x4D 0d 0xJH 1d 1mQ:QC,QD,QD 1mA:AC,AH,AS 1x6C 0t 0m8:8C,8D,8H,8H 0x4D 1d 1x6H 0t 0x3S 1d 1m9:9H 1x7H 0t 0xTH 1d 1m9:2S,2S,JK/A:AH,2C,2D,2H 1x4H 0d 0m9:9C,9C,JK 0mT:TC,TD,2C 0mT:2S 0x5S 1d 1x7C 0d 0mT:TS 0xQH 1d 1xTD 0d 0xQS 1d 1x4C 0t4:4D,4S 0mQ:QH,QS,2H 0mT:TD 0xAD 1d 1xJC 0d 0mQ:QC 0xKD 1d 1x8C 0d 0x6C 1d 1x6C 0d 0m4:JK 0m5:5C,5H,5S 0x3C 1d 1x6H 0d 0mT:JK 0x3S 1d 1x6S 0d 0x6D 1d 1x8H 0d 0mA:AC,AC,AH 0x3S 1d 1m5:5C,5D,5H,5S/9:9D,9D,9H,9H/J:JD,JH,2D 1m7:7D,7H,7S 1x8S 0d 0mT:TS 0m4:4D 0xKS 1tK:KC,KS 1m5:2C,2D,JK 1m6:6C,6C,6D,6H,6S 1m8:8C,8H,8S 1mJ:JC 1mK:KD 1xTH 0t 0xKD 1d 1m9:9S 1x3C 0d 0x8D 1d 1mQ:QD,QD,QH 1mA:AD,AH,AS 1x3S 0d 0xKH 1d 1m7:7C 1mA:AD 1x3S 0d 0mA:AS 0mT:TC 0x6H 1d 1m7:7D 1m8:8S 1x4C 0t 0m8:8C,8D,8H 0xJD 1d 1m6:6S,2S/8:8D 1x4S ',NULL,'finished',3,1325,4035,1,1325,1773230400000000,1773230400000000);
INSERT INTO "games" VALUES('a7Pblm0Vu0UELRas4WVRfj','JCJAKc41CeryXUUy3eIgrQ','two_player','medium',3000,'IjvzP1RjLVvdkH0MMfrjMXZ5kgB0jM6pIO5vlcqOgq4','medium-1','2026-03-11','2026-03-11','ranked',NULL,226,'0d 0m8:8C,8S,2S/9:9H,9S,9S 0x7C 1d 1m8:8C,8H,8H/J:JC,JD,JH 1x6C 0d 0mK:KH,KS,KS 0xJD 1d 1xAH 0d 0xTD 1tT:TC,TH 1m7:7C,7D,7H 1mJ:JD 1x3C 0d 0x4C 1d 1x5C 0d 0mQ:QC,QC,QH 0mK:KD 0xTS 1d 1m4:4H,4S,4S 1x6C 0t6:6D,6H 0xTS 1d 1xQH 0t 0x4D 1d 1m7:7C 1x3S 0d 0m9:JK 0x3C 1d 1xQD 0t 0x3C 1d 1xQD 0t 0xTH 1d 1x6D 0t 0xTH 1d 1mA:AD,AH,AS 1x6S 0t 0xJH 1d 1m5:5C,5D,5H 1mJ:JS 1x9C 0t 0xTS 1d 1m4:4D/7:7H,2H,2S/J:2C,2D/K:KC,KC,JK 1d 1x3S 0d 0mK:KC,KD,KS/A:AC,AS,JK 0mK:JK 0x7D 1d 1x7C 0d 0xTH 1d 1m9:9C,9D,9H/K:KC,KH,KH 1x5C 0d 0mT:TD,TS,TS 0x8D 1d 1x7C 0d 0mT:TD 0x7D 1d 1mJ:JC,JH,JH 1x3C 0d 0m6:6C,6H,6S 0xJS 1t 1m7:7C,7C,7D,7D 1mA:AC,AD,AH 1x3C 0d 0x8C 1d 1mQ:QC,QD,QD 1mA:AS 1x3S 0d 0mT:2D 0m6:6H 0xQH 1d 1m7:7H 1m9:9H 1x5C 0d 0mA:AH 0x5C 1d 1x8D 0d 0mK:2C 0x7S 1t 1m8:8C,8D,8H 1mQ:QH 1x3C 0d 0x9S 1d 1m9:9S 1mQ:QS 1x3S 0d 0m4:4D,4D,4H 0xJD 1d 1m9:9D 1x4H 0t 0x8C 1d 1m5:5C,5C,JK/6:6D,6D,JK/7:2C,2S/9:2H/T:TC,TH,2S 1x4S 0d 0m9:9C,9C,JK 0mQ:QH,QS,2C 0m4:4D,4S,2S 0xJD 1d 1x7C 0d 0mT:TC,TD,TS 0x6H 1d 1xTD 0d 0x8C 1d 1x4C 0d 0m9:9D 0mQ:QD 0x3C 1d 1x9D 0d 0m5:5H,5S,5S 0x6C 1t6:6C,6S/8:8C,8S,2D/J:JC,JD,JH,2D 1m4:4C,4C,4S 1m6:6H 1m7:7C,7D,7S 1m8:8C 1mJ:JD 1x3C 0d 0x8H 1d 1m6:6H 1xTD 0t 0x8H 1d 1m5:5C,5C,5D 1x9D 0t 0xKS 1d 1m5:5H 1x9H 0t 0x3S 1d 1mA:AC,AD,AS 1xKC 0d 0mT:TH 0x8H 1d 1m6:6D 1mA:AC 1xKD 0d 0m9:9H 0xKS 1d 1m5:2H,JK,JK 1mA:AH 1xKD 0d 0m9:2C 0mT:JK 0x7H 1d 1m4:4D 1xTS 0t 0mK:KC,KD,KD,KS,KS 0x8H 1d 1x9S 0t 0x3S 1d 1m8:8D 1xKH 0t 0x3S 1d 1m6:2S/Q:QC,QD,QH/A:AH ',NULL,'finished',3,1810,3915,1,1810,1773230400000000,1773230400000000);
INSERT INTO "games" VALUES('b5brqnXIKQHyy5s8cX18Tv','cO1eIEDA4zuSGTMs32Hrju','partnership','hard',5000,'gu4I3GorCDfv1KWD-jwHlT5Db011jhb1bizlKWq0q_w','hard-1',NULL,NULL,NULL,NULL,26,'0d 0mA:AH,AH,AS 0x4H 1d 1x4H 2d 2x8C 3d 3x4S 0d 0x4C 1d 1x2S 2d 2x4C 3d 3x2C 0d 0x5C 1d 1x6C 2d 2x4D 3d 3x2H 0d ','{"format":1,"version":26,"scoresheet":[],"turn":0,"phase":"play","hands":["5D 5S 7H 9S TC TS JD KC KH","5S 6D 6H 7S TH JC JS QS KC KS JK","3C 4D 8H 8S TD TH JD QH 2C 2D JK","6D 7D 7H 8D 9C 9D 9H TC TS JH QC"],"sides":[[0,50,[["A","AH AH AS",0]],"3H 3D"],[0,50,[],""]],"pile":"3S 4H 4H 8C 4S 4C 2S 4C 2C 5C 6C 4D 2H","stock":"8H AD 6H 7C JC JK JS 8C AC 9C KH 4S 5H 6S KS QH QC 2H JH AD 7S 2D QD KD 3C 7C 6C 3S 8D KD 6S 5C 9H 2S 9D 7D AS TD JK 5D 3H AC QS 5H 3D 8S 9S QD","known":["","","",""],"discards":["4H 4C 5C","4H 2S 6C","8C 4C 4D","4S 2C 2H"],"taken":[0,0,0,0],"exposed":[true,false,false,false],"new_melds":""}','active',1,0,0,NULL,NULL,1773316800000000,NULL);
INSERT INTO "games" VALUES('VwpvpBHmuiPPEDwNzV8EfY','cO1eIEDA4zuSGTMs32Hrju','two_player','medium',3000,'UHEnnCj0kU3IGKcOaGNH2ScIPEjMvq2QNPHd1Tl6av4','medium-1','2026-03-12','2026-03-12','playing',NULL,15,'0tJ:JC,JH/A:AD,AH,AS 0x4H 1d 1x3C 0d 0m5:5H,5H,2D 0x4H 1d 1m5:5C,5D,5D,5S/Q:QC,QC,QH,QS 1x4D 0d 0x6S 1d 1x7D 0t7:7D,7S ','{"format":1,"version":15,"scoresheet":[],"turn":0,"phase":"play","hands":["3C 4D 4H 4H 6S 8D 9S TC QH KD KD","8C 9H TC TH JS KC KC 2S JK JK"],"sides":[[0,50,[["5","5H 5H 2D",1],["7","7D 7D 7S",0],["J","JC JD JH",0],["A","AD AH AS",0]],""],[0,50,[["5","5C 5D 5D 5S",0],["Q","QC QC QH QS",0]],"3H"]],"pile":"","stock":"TD 6C AD 3D 2H 7S 7C 9C 3S TH JH JS 8H JC 6S 9D 6H JD 7C KS 8D KH 8S JK 2S 4C 2C 4C 7H KS 2H 3D AC 5S 5C 6C 9S QS 7H 9D QD AS 4S 2C 4D 4S TD AC KH TS 6D QD 8C 8H 9C 6H AH JK 8S 3C TS 3H 6D 9H 3S 2D","known":["3C 4D 4H 4H 6S",""],"discards":["4H 4H 6S","3C 4D 7D"],"taken":[7,0],"exposed":[true,true],"new_melds":"7"}','active',1,0,0,NULL,NULL,1773316800000000,NULL);
INSERT INTO "games" VALUES('dVeH1nG1QzzqkbUdHC73Px','JCJAKc41CeryXUUy3eIgrQ','partnership','medium',3000,'84WGXZ7YZmin8lipn5W8jVV4vbC8LK-DtaWh1RswtA8','medium-1',NULL,NULL,'ranked',NULL,327,'0d 0m9:9D,9S,9S,JK 0x3C 1d 1x4C 2d 2m8:8C,8C,8S 2mJ:JH,JS,JS 2xKC 3d 3x8D 0d 0mJ:JC 0x3S 1d 1x7S 2d 2xQC 3d 3x5D 0d 0x4S 1d 1xJC 2d 2xQS 3tQ:QC,QD/A:AC,AH,AS 3m7:7C,7C,7S 3mQ:QC,QH 3mK:KC,KD,KH 3x3C 0d 0x4D 1d 1mT:TC,TH,TS 1mJ:JD,JD,JH 1mK:KC 1mA:AD,AS 1x6C 2t6:6D,6H 2x3C 3d 3mT:TD,TD 3mJ:JC 3x8D 0t 0m6:6C 0x3C 1d 1x4C 2d 2x3S 3d 3x3C 0d 0m6:6S 0x5C 1d 1x6D 2t 2x3C 3d 3mA:2D,2H 3mQ:QS 3x3S 0d 0mA:AC,AD,2S 0x7D 1t 1x3C 2d 2m6:JK 2x3C 3d 3mK:KD 3x5D 0d 0m8:8H 0xKS 1d 1x4S 2d 2x5C 3d 3x4S 0d 0m9:9D,9H,2H,2S 0x4H 1d 1x9C 2d 2m9:9H 2x4C 3d 3x5H 0d 0x5H 1d 1x5D 2d 2x4H 3d 3xJD 0d 0m9:2D 0x6H 1t6:6D,6S,JK 1m4:4C,4H,4H,4S,4S 1m5:5C,5D,5H,5H 1m8:8C,8D,8S 1mJ:JD,JD,JH 1x7S 2d 2x8S 3d 3m6:6D,6H 3xQC 0d 0x7D 1d 1xQC 2tQ:QD,QS 2m7:7D,7S,7S 2mQ:QC 2x8S 3d 3x3S 0d 0mQ:QD 0x6C 1t 1m8:8S 1x3S 2d 2x6S 3d 3m4:JK,JK 3m8:2D,2H,2S 3x7H 0t 0x3S 1d 1m8:8D 1xTH 2d 2x8H 3d 3xTC 0tT:TC,TD 0mT:TH 0x3S 1d 1x9C 2t 2mT:TD,TS 2x3S 3d 3mJ:JH 3xAC 0d 0x4D 1d 1x9S 2d 2xAH 3d 3m4:4C 3xKH 0d 0x3C 1d 1m4:2C/A:AD,AS,JK 1xQS 2d 2x4D 3d 3x6S 0d 0m4:4C,4H,4S/T:TD,TH,JK 0m5:5C,5H,2H 0x7S 1d 1mA:AC,AD,JK 1x3S 2d 2m5:5S 2mT:TC,TS 2mK:KC,KD,KS 2x8H 3d 3mJ:JD,JD,JH 3x7D 0d 0x8C 1d 1x7D 2d 2x8S 3d 3x3C 0d 0x7H 1t7:7S,2C 1m6:6D,6H,6S 1m7:7D,7D,7S 1m8:8C,8H,8S 1x3C 2d 2x6D 3d 3m8:8D 3mJ:JS 3x3C 0d 0x7C 1t 1m6:6D 1x3C 2d 2xAC 3d 3m6:6C 3x3S 0d 0x8D 1t 1mA:AC 1x3C 2d 2m4:4C 2xQS 3d 3x9D 0d 0m5:5H 0x8S 1t 1m9:9D,9D,9S 1x3C 2d 2x9C 3d 3xQC 0d 0xAS 1t 1m9:9C 1mQ:QC,QH,QS 1x3C 2d 2x9H 3d 3mQ:QD 3xKC 0t 0m4:JK 0x3C 1d 1m6:6H 1x3C 2d 2mK:KD 2xJH 3t 3x3C 0d 0x8H 1t 1x3C 2d 2mK:KS,2D 2x8C 3d 3m6:JK 3m7:7C 3xKH 0t 0x3C 1d 1m7:7H 1x3S 2d 2xQC 3d 3mJ:JC 3x3C 0d 0x8C 1d 1x3S 2d 2xAH 3t 3m8:8C 3mQ:QC 3x3C 0d 0x9H 1d 1mJ:JS 1xKH 2d 2x4H 3d 3mQ:QS 3x3C 0d 0m5:5D 0xQD 1t 1m9:9H 1x3C 2d 2xAD 3t 3x3C 0d 0x6C 1d 1x3C 2d 2xAS 3d 3x3S 0d 0m5:2D 0xAH ',NULL,'finished',3,2610,5580,1,2610,1773316800000000,1773316800000000);
INSERT INTO "games" VALUES('fZTKothq1CJ4eQSgPwmItE','cO1eIEDA4zuSGTMs32Hrju','partnership','medium',3000,'84WGXZ7YZmin8lipn5W8jVV4vbC8LK-DtaWh1RswtA8','medium-1',NULL,NULL,'playing',NULL,31,'0d 0m9:9D,9S,9S,JK 0x3C 1d 1x4C 2d 2m8:8C,8C,8S 2mJ:JH,JS,JS 2xKC 3d 3x8D 0d 0mJ:JC 0x3S 1d 1x7S 2d 2xQC 3d 3x5D 0d 0x4S 1d 1xJC 2d 2xQS 3tQ:QC,QD/A:AC,AH,AS 3m7:7C,7C,7S 3mQ:QC,QH 3mK:KC,KD,KH 3x3C ','{"format":1,"version":31,"scoresheet":[],"turn":0,"phase":"draw","hands":["5C 6C 7D KS AC AD","6C 6D TC TH TS JD JD KC AD AS 2S","5H 6D 6H KS JK","3C 3S 4C 4S 5D 8D TD JC 2H"],"sides":[[0,50,[["8","8C 8C 8S",0],["9","9D 9S 9S JK",1],["J","JC JH JS JS",0]],""],[0,50,[["7","7C 7C 7S",0],["Q","QC QC QD QH QS",0],["K","KC KD KH",0],["A","AC AH AS",0]],"3D 3H"]],"pile":"3C","stock":"4D JH TD 4C 3S 2D 3D 6S 6H QS 2S 7H KD 8H 5D 9C 9D 9H JK 7S 4H JK 5S 7D 2C 4S 4H 8S QH 8H 5S QD 4D 9C 7H TC 8D TH 3H 5H AH 2C 5C TS 6S KH 9H 2D 2H","known":["","","","3S 4C 4S 5D 8D JC 2H"],"discards":["3C 3S 4S","4C 7S JC","KC QC QS","8D 5D 3C"],"taken":[0,0,0,13],"exposed":[true,false,true,true],"new_melds":""}','active',1,0,0,NULL,NULL,1773316800000000,NULL);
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
INSERT INTO "league_members" VALUES('TGWB7husWRwR4t9SkxcK5X',1,'JCJAKc41CeryXUUy3eIgrQ',1773316800000000,NULL);
INSERT INTO "league_members" VALUES('TGWB7husWRwR4t9SkxcK5X',2,'cO1eIEDA4zuSGTMs32Hrju',1773316800000000,NULL);
CREATE TABLE leagues (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	invite_code TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "leagues" VALUES('TGWB7husWRwR4t9SkxcK5X','The Tuesday Club','FRNE3A2899792JX',1773316800000000);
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
INSERT INTO "players" VALUES('JCJAKc41CeryXUUy3eIgrQ','Zoë 🂡',0,1773230400000000);
INSERT INTO "players" VALUES('cO1eIEDA4zuSGTMs32Hrju','Ana',0,1773230400000000);
CREATE TABLE recovery_codes (
	player_id TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "recovery_codes" VALUES('cO1eIEDA4zuSGTMs32Hrju','a990b7b3d611fba380d8ffc4ea03c340df4dba20037adc4c74f8f14da9ad4b00',1773316800000000);
CREATE TABLE reports (
	player_id TEXT NOT NULL, 
	reporter_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, reporter_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(reporter_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "reports" VALUES('cO1eIEDA4zuSGTMs32Hrju','JCJAKc41CeryXUUy3eIgrQ','Ana',1773230400000000);
CREATE TABLE score_counts (
	board TEXT NOT NULL, 
	tier INTEGER NOT NULL, 
	band INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	PRIMARY KEY (board, tier, band)
)
 WITHOUT ROWID

;
INSERT INTO "score_counts" VALUES('2026-03',0,265,1);
INSERT INTO "score_counts" VALUES('2026-03',0,362,1);
INSERT INTO "score_counts" VALUES('2026-03',1,4,1);
INSERT INTO "score_counts" VALUES('2026-03',1,5,1);
INSERT INTO "score_counts" VALUES('2026-03',2,0,2);
INSERT INTO "score_counts" VALUES('2026-03-11',0,265,1);
INSERT INTO "score_counts" VALUES('2026-03-11',0,362,1);
INSERT INTO "score_counts" VALUES('2026-03-11',1,4,1);
INSERT INTO "score_counts" VALUES('2026-03-11',1,5,1);
INSERT INTO "score_counts" VALUES('2026-03-11',2,0,2);
INSERT INTO "score_counts" VALUES('2026-W11',0,265,1);
INSERT INTO "score_counts" VALUES('2026-W11',0,362,1);
INSERT INTO "score_counts" VALUES('2026-W11',1,4,1);
INSERT INTO "score_counts" VALUES('2026-W11',1,5,1);
INSERT INTO "score_counts" VALUES('2026-W11',2,0,2);
INSERT INTO "score_counts" VALUES('all-time',0,265,1);
INSERT INTO "score_counts" VALUES('all-time',0,362,1);
INSERT INTO "score_counts" VALUES('all-time',1,4,1);
INSERT INTO "score_counts" VALUES('all-time',1,5,1);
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
INSERT INTO "tokens" VALUES('701f798027c5cc687f16d467d20ec114ef20b545c32470a0af900d2904342fa6','JCJAKc41CeryXUUy3eIgrQ',1773230400000000);
INSERT INTO "tokens" VALUES('d7b4cbc4417e91745c7190bee1be5fe84f8ad91dda2d2f2801109966d9e5c708','cO1eIEDA4zuSGTMs32Hrju',1773230400000000);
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
CREATE UNIQUE INDEX challenges_by_invite ON challenges (invite_code);
CREATE INDEX challenges_to_close ON challenges (closed, closes_at);
CREATE UNIQUE INDEX once_in_a_challenge ON challenge_members (player_id, challenge_id);
CREATE UNIQUE INDEX challenge_members_by_game ON challenge_members (game_id);
COMMIT;
