<puzzle format="1" title="Rail" width="14" height="7"
        intro="A piece on a rail slides along it, and cannot leave it.">
  <laser x="1.5" y="1.8" color="red"/>
  <mirror id="it" x="4.5" y="1.8" angle="45" length="2" allow="move" rail="4,1.8 12,1.8"/>
  <target x="10" y="5.6" needs="red"/>
  <solution>
    <move piece="it" x="10" y="1.8"/>
  </solution>
</puzzle>
