<?xml version="1.0"?>
<phpunit bootstrap="bootstrap.php" cacheResult="false" failOnRisky="true" failOnWarning="true" failOnSkipped="true" failOnEmptyTestSuite="true" convertDeprecationsToExceptions="true" beStrictAboutOutputDuringTests="true">
	<testsuite name="plugin">
		<directory suffix="Test.php">.</directory>
	</testsuite>
</phpunit>
