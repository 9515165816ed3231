<puzzle format="1" title="Rail" width="14" height="7"
        intro="A piece on a rail slides along it, and cannot leave it. Pieces may share one.">
  <rail id="rail" points="4,1.8 12,1.8"/>
  <laser x="1.5" y="1.8" color="red"/>
  <mirror id="it" x="4.5" y="1.8" angle="45" length="2" allow="move" on-rail="rail"/>
  <mirror x="12" y="1.8" angle="45" length="2" allow="move" on-rail="rail"/>
  <target x="9" y="5.6" needs="red"/>
  <solution>
    <move piece="it" x="9" y="1.8"/>
  </solution>
</puzzle>
