<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.baccarat_trainer.BaccaratTrainer</id>
  <name>Baccarat Trainer</name>
  <summary>Practise the rules, payouts and scoreboards of baccarat</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      A trainer for people about to sit at a baccarat table, for dealer trainees and for anyone
      learning the scoreboards. It works offline, with no account and no real money.
    </p>
    <ul>
      <li>Drills that ask what you most need to practise</li>
      <li>Dealing by hand, and an audition</li>
      <li>An animated table that explains each step</li>
      <li>A road board that says why each mark is there</li>
      <li>Exact odds for every bet</li>
    </ul>
  </description>
  <launchable type="desktop-id">baccarat-trainer.desktop</launchable>
  <provides>
    <binary>baccarat-trainer</binary>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="money-gambling">moderate</content_attribute>
  </content_rating>
</component>
